import { join } from 'node:path';
import type { Document } from '../core/document/document';
import { readDocument } from '../core/document/read';
import { departmentFeatures, readDepartment } from '../core/reader/department';
import { loadModel } from '../core/reader/model/model';
import { Table } from '../core/reader/model/table';
import { readResume } from '../core/reader/reader';
import { viewOf } from '../core/reader/view';
import { DEPARTMENTS } from '../core/resume/departments';
import { listInputs, readInput, writeWhole } from './files';
import { host } from './host';
import { makeExamples } from './training/reader/examples';
import { type Case, trainDepartment } from './training/reader/train-department';
import { trainReader } from './training/reader/train-reader';

const FOLDS = 5;
/** Generated resumes teach the titles and the languages that a folder of real ones lacks. */
const GENERATED = { seed: 3, count: 1200, weight: 0.3 };

export async function reader({ count, out }: { count: number; out: string }): Promise<void> {
  for (const [name, file] of Object.entries(await trainReader(count, console.log)))
    writeWhole(join(out, `${name}.weights`), new Uint8Array(file));
}

export async function department(folder: string, { out }: { out: string }): Promise<void> {
  const model = await loadModel(host);
  const caseOf = (document: Document, name: string | undefined, weight: number): Case => ({
    features: departmentFeatures(viewOf(document, model.lexicon), readResume(document, model).resume),
    department: DEPARTMENTS.findIndex((each) => each === name),
    weight,
  });
  const real: Case[] = [];
  for (const name of DEPARTMENTS) {
    for (const file of await listInputs([join(folder, name)])) {
      await readInput(file)
        .then(async (bytes) => real.push(caseOf(await readDocument(bytes, host), name, 1)))
        .catch((error: Error) => console.error(`${file}: ${error.message}`));
    }
  }
  if (real.length === 0) throw new Error(`${folder} has no resumes in folders such as ${DEPARTMENTS[0]}.`);
  const generated = (await makeExamples(GENERATED.seed, GENERATED.count)).map(({ document, truth }) =>
    caseOf(document, truth.basics.department?.value, GENERATED.weight),
  );

  let right = 0;
  for (let fold = 0; fold < FOLDS; fold++) {
    const weights = new Table(trainDepartment([...real.filter((_, i) => i % FOLDS !== fold), ...generated]));
    right += real.filter(
      (each, i) => i % FOLDS === fold && readDepartment(each.features, weights).value === DEPARTMENTS[each.department],
    ).length;
  }
  console.log(
    `Right for ${right} of ${real.length} resumes (${((100 * right) / real.length).toFixed(1)}%) in ${FOLDS}-fold cross-validation.`,
  );
  writeWhole(join(out, 'department.weights'), new Uint8Array(trainDepartment([...real, ...generated])));
}
