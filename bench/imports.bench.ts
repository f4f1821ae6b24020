// `npm run bench -- imports DIR` imports every .ttrm and .ttr file of a folder. Real files are not in the repository.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readReplay, writeReplay } from '../src/game/index.ts';
import { importedWells } from '../src/imports/report.ts';
import { importTetrioReplay } from '../src/imports/tetrio/convert.ts';
import { report } from './report.ts';

function check(files) {
  const wells = [];
  let [bytes, milliseconds] = [0, 0];
  for (const file of files) {
    const contents = readFileSync(file);
    const start = performance.now();
    const text = writeReplay(importTetrioReplay(contents));
    milliseconds += performance.now() - start;
    bytes += contents.length;
    for (const [round, seats] of importedWells(readReplay(Buffer.from(text))).entries()) {
      wells.push(...seats);
      for (const { name, exact } of seats)
        if (!exact) console.log(`  ${file}, round ${round + 1}: ${name} differs`);
    }
  }
  const exact = wells.filter((well) => well.exact).length;
  report(`Exact wells, of ${wells.length} in ${files.length} files`, exact, '', {
    atLeast: Math.max(1, wells.length),
  });
  report('Time to import and write a megabyte', milliseconds / (bytes / 1e6), 'ms', { atMost: 1000 });
}

const [folder] = process.argv.slice(2);
if (folder)
  check(readdirSync(folder).flatMap((name) => (/\.ttrm?$/i.test(name) ? [join(folder, name)] : [])));
else console.log('  Skipped: it needs a folder of real replays, as in `npm run bench -- imports DIR`');
