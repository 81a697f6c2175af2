import { Changes } from '../../page/changes';
import { announce } from '../../page/events';
import { isShown } from '../../page/shown';
import { elementsOf } from '../../page/tree';
import type { Widget } from './widget';

const WORKING =
  /^\W*(analy[sz]|pars|upload|process|read|autofill)ing\b|wird (hochgeladen|analysiert)|en cours|(carg|analiz)ando/i;
const UPLOAD = /^\s*(upload|hochladen|téléverser|subir)\s*$/i;

function setFiles(control: HTMLInputElement, files: File[]): void {
  const transfer = new DataTransfer();
  for (const each of files) transfer.items.add(each);
  control.files = transfer.files;
  announce(control, 'input', 'change');
}

/** The signs that a page is at work. */
function spinners(): Element[] {
  const isSign = (element: Element): boolean =>
    element.matches('[aria-busy=true], [role=progressbar], progress, [class*=spinner i]') ||
    (element.childElementCount === 0 && WORKING.test(element.textContent.slice(0, 60)));
  return elementsOf(document).filter((element) => isSign(element) && isShown(element));
}

/** A button beside an input that is hidden only opens the file picker. */
function needsUpload(control: HTMLInputElement): boolean {
  const buttons = control.parentElement?.querySelectorAll<HTMLButtonElement>('button, [type=button], [type=submit]');
  return isShown(control) && [...(buttons ?? [])].some(({ value, textContent }) => UPLOAD.test(textContent || value));
}

export const file: Widget<HTMLInputElement> = {
  read: ({ files }) => files?.[0]?.name ?? '',

  /** Ends when the ATS has done with the file, since its own parse may write to the form. */
  write: (control, { file: attachment }) =>
    Changes.during(async (changes) => {
      if (!attachment) return { problem: 'refused' };
      const { name, type, base64 } = attachment;
      const standing = new Set(spinners());
      setFiles(control, [new File([Uint8Array.fromBase64(base64)], name, { type })]);
      if (await changes.next(150)) {
        const isBusy = (): boolean => spinners().some((sign) => !standing.has(sign));
        await changes.settle({ quiet: 600, limit: 15_000, isBusy });
      }
      // A page that has taken the file may empty the input, and then shows the name.
      const isNamed = (): boolean =>
        elementsOf(document).some((each) => each.childElementCount === 0 && each.textContent.includes(name));
      if (control.isConnected && !control.files?.length && !isNamed()) return { problem: 'refused' };
      return needsUpload(control) ? { problem: 'needsUpload' } : {};
    }),

  remember({ files }) {
    const chosen = [...(files ?? [])];
    return { restore: (control) => setFiles(control, chosen) };
  },
};
