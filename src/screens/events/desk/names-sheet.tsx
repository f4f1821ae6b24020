import { MAX_NAME_LIST_BYTES } from '../../../net/events/index.ts';
import { useDraft } from '../../../shell/use-draft.ts';
import { pickFile } from '../../../ui/files.ts';
import { inform, warn } from '../../../ui/notices.tsx';
import { Button, Overlay, Sheet } from '../../../ui/widgets.tsx';
import type { DeskProps } from './desk.ts';
import { t } from './text.ts';

/** Unlike `File.text`, a FileReader follows the byte order mark of a spreadsheet's UTF-16. */
function readText(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

/** Takes a pasted list or a CSV file. The server reads both. */
export function NamesSheet({ desk, labels, onClose }: DeskProps & { onClose(): void }) {
  const [typed, setTyped] = useDraft('names', '');
  const isTooLarge = ({ size }: Blob) => {
    if (size > MAX_NAME_LIST_BYTES) warn(t('listTooLarge', { max: MAX_NAME_LIST_BYTES / 1000 }));
    return size > MAX_NAME_LIST_BYTES;
  };
  const add = async (text: string) => {
    if (isTooLarge(new Blob([text]))) return;
    const view = await desk.press({ type: 'addNames', text });
    if (!view) return;
    inform(t('added', { count: view.entrants.length - labels.view.entrants.length }));
    onClose();
  };
  const open = async (file: File) => {
    if (isTooLarge(file)) return;
    const text = await readText(file);
    if (text.includes('\ufffd')) warn(t('notUtf8', { file: file.name }));
    else await add(text);
  };
  return (
    <Overlay>
      <Sheet title={t('addNames')} onClose={onClose}>
        <p class="muted">{t('namesAbout')}</p>
        <textarea
          class="text-box names-box"
          aria-label={t('names')}
          data-first
          tabIndex={0}
          rows={10}
          spellcheck={false}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
          // Up and down move the caret here. A pad's still move the focus.
          onKeyDown={(event) => event.isTrusted && event.code.startsWith('Arrow') && event.stopPropagation()}
        />
        <div class="actions">
          <Button action="add-names" primary disabled={!typed.trim()} onClick={() => add(typed)}>
            {t('add')}
          </Button>
          <Button action="open-csv" onClick={() => pickFile('.csv,.tsv,.txt,text/csv,text/plain', open)}>
            {t('openCsv')}
          </Button>
        </div>
      </Sheet>
    </Overlay>
  );
}
