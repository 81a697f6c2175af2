import { Changes } from '../../page/changes';
import { click } from '../../page/events';
import { isShown } from '../../page/shown';
import { ancestorsOf, elementsOf } from '../../page/tree';
import { CONTROL, kindOf } from '../scan/controls';
import { controlOf } from '../scan/scan';
import { WIDGETS } from '../widgets/widgets';
import { forget } from './hands';

/** Adds and saves the rows of a list, in the page. */

const SAVES =
  /^(?:save|update|done|speichern|übernehmen|enregistrer|valider|guardar)(?: (?:experience|education|entry))?$/i;
const PATIENCE = { quiet: 500, limit: 4000 };

const controls = (): Element[] => elementsOf(document).filter((each) => each.matches(CONTROL) && isShown(each));

const saveButtons = (): Element[] =>
  elementsOf(document).filter(
    (each) =>
      each.matches('button, [role=button], [type=button]') &&
      SAVES.test(
        (
          each.textContent ||
          (each.getRootNode() as ShadowRoot).host?.textContent ||
          each.getAttribute('value') ||
          ''
        ).trim(),
      ) &&
      isShown(each),
  );

/** What the page showed before the last row was added. */
let standing = new Set<Element>();

/** A row's own button came with the row, and shares a box with its fields and no others. So it is never the form's. */
function rowSaver(): Element | undefined {
  const shown = controls();
  const [first] = shown.filter((control) => !standing.has(control));
  const buttons = saveButtons().filter((button) => !standing.has(button));
  const holds = (box: Element, element: Element): boolean => ancestorsOf(element).includes(box);
  const box = first && ancestorsOf(first).find((each) => buttons.some((button) => holds(each, button)));
  const isRowAlone = box && shown.every((control) => holds(box, control) !== standing.has(control));
  return isRowAlone && buttons.length === 1 ? buttons[0] : undefined;
}

/** Returns whether the new row has a Save button of its own. */
export async function addRow(id: number): Promise<boolean> {
  const [button, before] = [controlOf(id), controls()];
  if (!button) return false;
  standing = new Set([...before, ...saveButtons()]);
  await Changes.during(async (changes) => {
    click(button);
    await changes.settle({ ...PATIENCE, isDone: () => controls().length > before.length });
  });
  // A page that renders everything anew makes all of its controls look like the row's.
  return before.every(({ isConnected }) => isConnected) && rowSaver() !== undefined;
}

/** Saves the row that was added last. Returns whether the page took it, which closes or empties its fields. */
export async function saveRow(fields: number[]): Promise<boolean> {
  const [button, row] = [rowSaver(), fields.flatMap((id) => controlOf(id) ?? [])];
  if (!button) return false;
  const isOpen = (control: HTMLElement): boolean => {
    const kind = isShown(control) && kindOf(control);
    return kind ? kind !== 'locked' && WIDGETS[kind].read(control) !== '' : false;
  };
  await Changes.during(async (changes) => {
    click(button);
    await changes.settle({ ...PATIENCE, isBusy: () => button.matches(':disabled'), isDone: () => !row.some(isOpen) });
  });
  const isSaved = !fields.flatMap((id) => controlOf(id) ?? []).some(isOpen);
  if (isSaved) forget(fields);
  return isSaved;
}
