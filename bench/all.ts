/**
 * Usage: npm run bench [-- all FOLDER]. Times each feature through each interface, cold and warm, on small and large
 * inputs. The 2,000 files are the PDFs of FOLDER, repeated as needed, or else generated ones.
 */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { markdownTable } from 'markdown-table';
import { timeCommands } from './all/commands';
import { timeExtension } from './all/extension';
import { writeInputs } from './all/inputs';

const scratch = mkdtempSync(join(tmpdir(), 'mslef-bench-'));
try {
  const inputs = await writeInputs(scratch, process.argv[2]);
  for (const part of [timeCommands, timeExtension]) {
    const rows = [['Feature', 'Input', 'Cold, ms', 'Warm, ms', '']];
    for await (const { feature, input, cold, warm, note = '' } of part(inputs)) {
      console.error(`${feature}: ${input}`);
      rows.push([feature, input, cold.toFixed(0), warm.toFixed(0), note]);
    }
    console.log(`${markdownTable(rows)}\n`);
  }
} finally {
  rmSync(scratch, { recursive: true });
}
