import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import which from 'which';

const LLAMA_CPP = 'Install llama.cpp, and put its programs on the PATH.';
const PYTHON = 'Activate a Python environment that has gateway/finetune/requirements.txt installed.';

/** The other programs that the commands run, each with how to get it. */
const CURES = {
  python: PYTHON,
  trl: PYTHON,
  hf: PYTHON,
  'llama-export-lora': LLAMA_CPP,
  'llama-quantize': LLAMA_CPP,
  'llama-server': LLAMA_CPP,
};

export type Program = keyof typeof CURES;

export async function requirePrograms(...programs: Program[]): Promise<void> {
  for (const program of programs)
    if (!(await which(program, { nothrow: true }))) throw new Error(`${program} was not found. ${CURES[program]}`);
}

/** Runs a program to its end. Its output is shown, or with `capture` returned. */
export async function run(program: Program, args: string[], { capture = false } = {}): Promise<string> {
  const child = spawn(program, args, {
    stdio: ['ignore', capture ? 'pipe' : 'inherit', 'inherit'],
    env: { ...process.env, HF_HUB_DISABLE_TELEMETRY: '1' },
  });
  const [output, [status, signal]] = await Promise.all([child.stdout ? text(child.stdout) : '', once(child, 'close')]);
  if (status !== 0) throw new Error(`${program} failed with ${signal ?? `status ${status}`}. Its messages are above.`);
  return output.trim();
}
