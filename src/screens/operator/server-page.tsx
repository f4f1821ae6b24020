import { useState } from 'preact/hooks';
import { dayOf } from '../../net/arcade/books.ts';
import { writeBooks } from '../../net/arcade/books-csv.ts';
import type { OperatorClient } from '../../net/arcade/venue-client.ts';
import { Row } from '../../ui/fields.tsx';
import { download } from '../../ui/files.ts';
import { Button } from '../../ui/widgets.tsx';
import { exportFile } from '../kiosk/export-file.ts';
import { t as kiosk } from '../kiosk/text.ts';
import { ArcadeLinks } from './arcade-links.tsx';
import { t } from './text.ts';
import type { VenueState } from './venue-state.ts';

export function ServerPage({ state, onSignOut }: { state: VenueState; onSignOut(): void }) {
  const [isCopying, setCopying] = useState(false);
  const backUp = async () => {
    if (isCopying) return;
    setCopying(true);
    const file = await state.act((client) => client.backup());
    setCopying(false);
    if (file) download(`stackglow-${dayOf(Date.now())}.db`, file, file.type);
  };
  const allBooks = (client: OperatorClient) =>
    Promise.all(
      state.view
        .peek()
        .cabinets.map(async ({ id, name }) =>
          (await client.books(id)).map((row) => ({ ...row, cabinet: name })),
        ),
    );
  const exportBooks = async () => {
    const books = await state.act(allBooks);
    if (books) exportFile('books', 'csv', writeBooks(books.flat()));
  };
  return (
    <>
      <Row label={t('backup')} hint={t('backupHint')}>
        <Button action="backup" once onClick={backUp}>
          {t(isCopying ? 'copying' : 'download')}
        </Button>
      </Row>
      <Row label={t('allBooks')} hint={t('allBooksHint')}>
        <Button action="export-all-books" once onClick={exportBooks}>
          {kiosk('export')}
        </Button>
      </Row>
      <Row label={t('keptKey')} hint={t('keptKeyHint')}>
        <Button action="sign-out" onClick={onSignOut}>
          {t('signOut')}
        </Button>
      </Row>
      <ArcadeLinks />
    </>
  );
}
