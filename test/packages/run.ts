import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

/** npm and Vitest pass their settings down, and a user's shell has none of them. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(NODE_ENV|VITEST.*|TEST|MODE|DEV|PROD|SSR|BASE_URL|npm_config_local_prefix)$/.test(name),
  ),
);

/** Runs a program in a folder, and gives what it printed. */
export async function run(cwd, program, ...args) {
  return (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 2 ** 26 })).stdout;
}
