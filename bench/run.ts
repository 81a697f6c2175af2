/** Usage: npm run bench [-- NAME ARGUMENT...]. A benchmark is bundled first, so that it times the code as it ships. */
import { execFileSync } from 'node:child_process';
import { build } from 'vite';

const [name = 'all', ...rest] = process.argv.slice(2);
const outDir = `.output/bench/${name}`;

await build({ configFile: false, publicDir: false, logLevel: 'warn', build: { ssr: `bench/${name}.ts`, outDir } });
execFileSync(process.execPath, ['--expose-gc', `${outDir}/${name}.js`, ...rest], { stdio: 'inherit' });
