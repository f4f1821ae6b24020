import { createBirpc } from 'birpc';
import { FormatError, type FormatFault, type Replay } from '../../game/index.ts';
import { importTetrioReplay } from './convert.ts';

/** An error loses its class and its fields on the way out of a worker, so a FormatError travels as data. */
async function importFile(file: Blob): Promise<Replay | { fault: FormatFault; message: string }> {
  try {
    return importTetrioReplay(new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    if (error instanceof FormatError) return { fault: error.fault, message: error.message };
    throw error;
  }
}

export interface ImportWorker {
  importFile: typeof importFile;
}

createBirpc({ importFile } satisfies ImportWorker, {
  post: (message) => self.postMessage(message),
  on: (handleMessage) => self.addEventListener('message', ({ data }) => handleMessage(data)),
});
