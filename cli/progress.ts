import { MultiBar } from 'cli-progress';

export interface Progress {
  advance: () => void;
  /** Sets the count, and says what it counts. */
  reach: (value: number, activity: string) => void;
  /** What is taking long just now. */
  describe: (activity: string) => void;
  /** A line on standard error, above the bar. */
  log: (line: string) => void;
  stop: () => void;
}

/** A bar on a terminal, and only the logged lines anywhere else. */
export function showProgress(total: number): Progress {
  const bars = process.stderr.isTTY
    ? new MultiBar({ format: '{bar} {value} of {total} {activity}', clearOnComplete: true })
    : undefined;
  const bar = bars?.create(total, 0, { activity: '' });
  return {
    advance: () => bar?.increment(1, { activity: '' }),
    reach: (value, activity) => bar?.update(value, { activity }),
    describe: (activity) => bar?.update({ activity }),
    log: (line) => {
      if (!bars) return console.error(line);
      bars.log(`${line}\n`);
      bars.update();
    },
    stop: () => bars?.stop(),
  };
}
