import { dayOf } from '../../net/arcade/books.ts';
import { download } from '../../ui/files.ts';
import { inform } from '../../ui/notices.tsx';
import { t } from './text.ts';

const TYPES = { json: 'application/json', csv: 'text/csv' };

/** Downloads a file under today's date, and says so, since a browser in kiosk mode shows no download. */
export function exportFile(what: string, extension: keyof typeof TYPES, text: string): void {
  const name = `stackglow-${what}-${dayOf(Date.now())}.${extension}`;
  download(name, text, TYPES[extension]);
  inform(t('exported', { name }));
}
