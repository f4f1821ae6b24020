import type { Shell } from '../shell/shell.ts';
import { warn } from '../ui/notices.tsx';
import { t } from '../ui/text/messages.ts';

/** A file that is dropped anywhere on the page opens as what it is. */
export function acceptDroppedFiles(shell: Shell): void {
  addEventListener(
    'dragover',
    (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
  );
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    import('./open-file.ts').then(
      ({ openFile }) => openFile(file, shell),
      () => warn(t('screenFailed')),
    );
  });
}
