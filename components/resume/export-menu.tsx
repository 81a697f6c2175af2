import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import type { FormatName } from '@/core/ensemble/formats';
import { Menu } from '../menu';

const FORMATS: Record<FormatName, [name: string, use: string]> = {
  json: ['Audit trail', 'JSON with every vote and its evidence'],
  jsonresume: ['JSON Resume', 'The open standard'],
  paper: ['Flat JSON', 'The format of the MSLEF paper'],
  csv: ['CSV', 'For Excel and other spreadsheets'],
};

interface ExportMenuProps {
  label: string;
  isBlind: boolean;
  onChoose: (format: FormatName) => void;
}

export function ExportMenu({ label, isBlind, onChoose }: ExportMenuProps): JSX.Element {
  return (
    <Menu label={label} face={<Download size={15} />}>
      {Object.entries(FORMATS).map(([format, [name, use]]) => (
        <button key={format} onClick={() => onChoose(format as FormatName)}>
          <span>
            {name}
            <small>{use}</small>
          </span>
        </button>
      ))}
      {isBlind && (
        <>
          <hr />
          <small>An export has the name and contact details.</small>
        </>
      )}
    </Menu>
  );
}
