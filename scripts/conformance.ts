// Runs every case of a folder through the engine. docs/architecture.md describes the files.
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { runCase } from './conformance-cases.ts';

function faultOf(line, file) {
  try {
    const [actual, expected] = runCase(JSON.parse(line), file);
    return isDeepStrictEqual(actual, expected)
      ? null
      : `expected ${JSON.stringify(expected)}, got ${JSON.stringify(actual)}`;
  } catch (error) {
    return error.message;
  }
}

function stop(message) {
  console.error(message);
  process.exit(1);
}

if (!process.argv[2]) stop('Usage: npm run conformance -- DIR');
// npm runs scripts from the package's root, wherever it was called.
const folder = resolve(process.env.INIT_CWD ?? '.', process.argv[2]);
let names = [];
try {
  names = readdirSync(folder).filter((name) => name.endsWith('.jsonl'));
} catch (error) {
  stop(`Cannot read the folder ${folder}: ${error.code}`);
}

let passed = 0;
let failed = 0;
for (const name of names) {
  const file = { lines: readFileSync(join(folder, name), 'utf8').split('\n') };
  file.lines.forEach((line, index) => {
    if (line.trim() === '') return;
    const fault = faultOf(line.trim(), file);
    if (!fault) passed++;
    else if (++failed <= 20) console.log(`${name}:${index + 1}: ${fault}`);
  });
}
if (passed + failed === 0) stop(`${folder} has no cases in .jsonl files`);
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
