import { createBirpc } from 'birpc';
import { checkSize, FormatError, type Replay } from '../../game/index.ts';
import { MAX_IMPORT_BYTES } from './limits.ts';
import type { ImportWorker } from './worker.ts';

/** Imports a `.ttrm` or `.ttr` file in a worker of its own, so that the page drops no frame. */
export async function importInWorker(file: Blob): Promise<Replay> {
  checkSize(file.size, MAX_IMPORT_BYTES);
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const importer = createBirpc<ImportWorker>(
    {},
    {
      post: (message) => worker.postMessage(message),
      on: (handleMessage) => worker.addEventListener('message', ({ data }) => handleMessage(data)),
    },
  );
  worker.addEventListener('error', () => importer.$close(new Error('The importer could not be loaded')));
  const result = await importer.importFile(file).finally(() => worker.terminate());
  if ('fault' in result) throw new FormatError(result.fault, result.message);
  return result;
}
