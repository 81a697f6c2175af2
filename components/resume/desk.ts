import { createContext } from 'preact';
import {
  type Dispatch,
  type StateUpdater,
  useContext,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'preact/hooks';
import { type Job, textLinesOf } from '@/core/extension/job';
import { type Sheet, sheetOf } from '@/core/resume/corrections/sheet';
import { type Veil, veilOver } from '@/core/resume/identity';
import type { Source } from '@/core/resume/schema';

interface News {
  text: string;
  isProblem?: boolean;
}

/** One resume as it lies before the user. */
export interface Desk {
  job: Job;
  sheet: Sheet;
  isBlind: boolean;
  /** The document's lines, and any other text of the resume, as they may be shown. */
  lines: string[];
  veil: Veil['text'];
  /** The place of the value whose details are open, and of the one that is being typed. */
  opened?: string;
  editing?: string;
  open: (place?: string) => void;
  edit: Dispatch<StateUpdater<string | undefined>>;
  /** Moves the focus to a place, as soon as that is on the page. */
  focus: (place: string) => void;
  /** The words in the document that the user is looking at. */
  pointed?: Source;
  point: (source?: Source) => void;
  news?: News;
  tell: (text: string) => void;
  /** Tells the user if the work fails. */
  attempt: (work: Promise<unknown>) => void;
}

export const DeskContext = createContext<Desk>(undefined as never);
export const useDesk = (): Desk => useContext(DeskContext);

export const elementAt = (place: string): HTMLElement | null =>
  document.querySelector(`[data-place="${CSS.escape(place)}"]`);

const NO_VEIL: Veil = { text: (text) => text, lines: (lines) => lines };
const NEWS_MILLISECONDS = { plain: 1800, problem: 6000 };

export function useNewDesk(job: Job, isBlind: boolean): Desk {
  const [opened, open] = useState<string>();
  const [editing, edit] = useState<string>();
  const [pointed, point] = useState<Source>();
  const [news, setNews] = useState<News>();
  const [wanted, focus] = useState<string>();

  // A vote that arrives while the user types is shown when they have finished.
  const voted = useRef(job.result.resume);
  if (editing === undefined) voted.current = job.result.resume;
  const sheet = useMemo(() => sheetOf(voted.current, job.corrections), [voted.current, job.corrections]);
  const veil = useMemo(() => (isBlind ? veilFor(sheet) : NO_VEIL), [isBlind, sheet]);
  const lines = useMemo(() => veil.lines(textLinesOf(job)), [veil, job.document]);

  useLayoutEffect(() => {
    const element = wanted && elementAt(wanted);
    if (!element) return;
    element.focus();
    focus(undefined);
  });
  useEffect(() => {
    const timer = news && setTimeout(() => setNews(undefined), NEWS_MILLISECONDS[news.isProblem ? 'problem' : 'plain']);
    return () => clearTimeout(timer);
  }, [news]);

  return {
    job,
    sheet,
    isBlind,
    lines,
    veil: veil.text,
    opened,
    open,
    editing,
    edit,
    focus,
    pointed,
    point,
    news,
    tell: (text) => setNews({ text }),
    attempt: (work) => void work.catch(({ message }: Error) => setNews({ text: message, isProblem: true })),
  };
}

function veilFor({ basics }: Sheet): Veil {
  return veilOver(
    basics.flatMap(({ field, voted, verdict }) =>
      [verdict, voted, ...(voted?.runnersUp ?? [])].flatMap((claim) => (claim ? { ...claim, field } : [])),
    ),
  );
}
