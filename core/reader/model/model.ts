import type { Host } from '../../document/host';
import { TAGGERS, type Tagger } from '../labels';
import { Lexicon } from '../lexicon';
import { Crf } from './crf';
import { Table } from './table';

export const WEIGHT_FILES = ['lexicon', 'lines', ...TAGGERS, 'calibration', 'department'] as const;
export type WeightFile = (typeof WEIGHT_FILES)[number];

export type Model = Record<'lines' | Tagger, Crf> & Record<'calibration' | 'department', Table> & { lexicon: Lexicon };

export function modelOf(table: (name: WeightFile) => Table): Model {
  return {
    lexicon: new Lexicon(table('lexicon')),
    lines: new Crf(table('lines')),
    contact: new Crf(table('contact')),
    work: new Crf(table('work')),
    education: new Crf(table('education')),
    lists: new Crf(table('lists')),
    calibration: table('calibration'),
    department: table('department'),
  };
}

let loaded: Promise<Model> | undefined;

export function loadModel(host: Host): Promise<Model> {
  loaded ??= Promise.all(WEIGHT_FILES.map((name) => host.loadAsset(`${name}.weights`))).then((files) =>
    modelOf((name) => new Table(files[WEIGHT_FILES.indexOf(name)]!)),
  );
  return loaded;
}
