import { useEffect, useState } from 'preact/hooks';
import type { BookRow } from '../../net/arcade/books.ts';
import type { CabinetView } from '../../net/arcade/venue.ts';
import { useTab } from '../../shell/kept-state.ts';
import { formatDate } from '../../ui/format.ts';
import { Sheet, Tabs } from '../../ui/widgets.tsx';
import { BooksPage } from '../kiosk/credits/books-page.tsx';
import { Heartbeat } from './heartbeat.tsx';
import { SettingsPage } from './settings-page.tsx';
import { t } from './text.ts';
import type { VenueState } from './venue-state.ts';

const PAGES = ['books', 'settings', 'faults'] as const;

type Props = { state: VenueState; cabinet: CabinetView };

/** Older days are fetched once, and the last week's keep coming with the rest of the page. */
function Books({ state, cabinet: { id, books } }: Props) {
  const [all, setAll] = useState<BookRow[]>([]);
  useEffect(() => void state.act(async (client) => setAll(await client.books(id))), [state, id]);
  const older = all.filter(({ day }) => !books.some((row) => row.day === day));
  return <BooksPage books={[...older, ...books]} />;
}

function Faults({ cabinet: { faults } }: Props) {
  if (faults.length === 0) return <p class="muted">{t('noFaults')}</p>;
  return (
    <ul class="operator-list">
      {faults.map(({ date, kind, detail }) => (
        <li key={date + kind} data-fault={kind}>
          <span class="operator-who">
            <b>{t(`fault_${kind}`)}</b>
            <small>{[formatDate(date), detail].filter(Boolean).join(' · ')}</small>
          </span>
        </li>
      ))}
    </ul>
  );
}

export function CabinetSheet({ onClose, ...props }: Props & { onClose(): void }) {
  const [page, setPage] = useTab(PAGES, 'page');
  const { state, cabinet } = props;
  return (
    <Sheet class="operator" title={cabinet.name} onClose={onClose}>
      <Heartbeat cabinet={cabinet} />
      <Tabs tabs={PAGES} current={page} nameOf={(name) => t(`page_${name}`)} onChange={setPage} />
      <div key={page} class="scrolls" role="tabpanel" aria-label={t(`page_${page}`)}>
        {page === 'books' && <Books {...props} />}
        {page === 'settings' && <SettingsPage {...props} />}
        {page === 'faults' && <Faults {...props} />}
      </div>
      {Object.keys(cabinet.change).length > 0 && (
        <p class="operator-waiting" role="status">
          {t('changeWaits')}
        </p>
      )}
      {state.trouble.value && <p role="alert">{state.trouble.value}</p>}
    </Sheet>
  );
}
