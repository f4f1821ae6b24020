import './operator.css';
import { useState } from 'preact/hooks';
import { onDayOf, type Score } from '../../../net/arcade/scores.ts';
import { Row } from '../../../ui/fields.tsx';
import { t as common } from '../../../ui/text/common.ts';
import { Button, Overlay, Sheet, Tabs } from '../../../ui/widgets.tsx';
import { BrandingPage, type BrandingProps } from '../branding/branding-page.tsx';
import { BooksPage } from '../credits/books-page.tsx';
import { CreditsPage, type CreditsPageProps } from '../credits/credits-page.tsx';
import { t } from '../text.ts';
import { FilterRow, SharedScoresNote, VenuePage } from '../venue/operator-views.tsx';
import type { VenueLink } from '../venue/venue-link.ts';
import { TitleSheet } from './keypad.tsx';
import { ControlsPage, GamesPage, LookPage, SoundPage } from './operator-pages.tsx';

const PAGES = [
  'games',
  'credits',
  'books',
  'branding',
  'look',
  'sound',
  'controls',
  'scores',
  'venue',
  'system',
] as const;

export type OperatorPage = (typeof PAGES)[number];

interface OperatorProps extends CreditsPageProps, BrandingProps {
  firstPage: OperatorPage;
  linkIdle?: number;
  scores: Score[];
  checks: { good: boolean; text: string }[];
  onErase(scores: Score[]): void;
  onExport(): void;
  venue: VenueLink;
  onPair(): void;
  onNewPin(): void;
  onLeave(): void;
  onClose(): void;
}

function ScoresPage({ scores, onExport, onErase, ...page }: OperatorProps) {
  const today = onDayOf(scores, Date.now());
  const row = (action: 'export' | 'eraseToday' | 'eraseAll', count: number, onClick: () => void) => (
    <Row label={t(`${action}What`)} hint={t('scoreCount', { count })}>
      <Button action={action} once={action === 'export'} onClick={onClick}>
        {t(action === 'export' ? action : 'reset')}
      </Button>
    </Row>
  );
  return (
    <>
      <FilterRow {...page} />
      {row('export', scores.length, onExport)}
      {row('eraseToday', today.length, () => onErase(today))}
      {row('eraseAll', scores.length, () => onErase(scores))}
      <SharedScoresNote venue={page.venue} />
    </>
  );
}

function SystemPage({ checks, onNewPin, onLeave }: OperatorProps) {
  return (
    <>
      <ul class="kiosk-checks">
        {checks.map(({ good, text }) => (
          <li key={text} class={good ? 'good' : ''}>
            {text}
          </li>
        ))}
      </ul>
      <Row label={t('pin')}>
        <Button action="new-pin" onClick={onNewPin}>
          {t('change')}
        </Button>
      </Row>
      <Row label={t('leaveWhat')} hint={t('leaveHint')}>
        <Button action="leave" onClick={onLeave}>
          {t('leave')}
        </Button>
      </Row>
    </>
  );
}

function EraseSheet({ count, onErase, onClose }: { count: number; onErase(): void; onClose(): void }) {
  return (
    <Sheet title={t('eraseQuestion')} onClose={onClose}>
      <p>{t('eraseWarning', { count })}</p>
      <div class="actions">
        <Button action="keep" primary onClick={onClose}>
          {common('back')}
        </Button>
        <Button action="erase-scores" onClick={onErase}>
          {t('reset')}
        </Button>
      </div>
    </Sheet>
  );
}

export function OperatorSheet(props: OperatorProps) {
  const [page, setPage] = useState(props.firstPage);
  /** A sheet over this one: the title's, or the question whether to erase these scores. */
  const [over, setOver] = useState<'title' | Score[] | null>(null);
  const close = () => setOver(null);
  const erase = (scores: Score[]) => {
    props.onErase(scores);
    close();
  };

  return (
    <>
      <Overlay>
        <Sheet class="kiosk-operator" title={t('operator')} onClose={props.onClose}>
          <Tabs tabs={PAGES} current={page} nameOf={(name) => t(`page_${name}`)} onChange={setPage} />
          <div key={page} class="scrolls" role="tabpanel" aria-label={t(`page_${page}`)}>
            {page === 'games' && <GamesPage {...props} />}
            {page === 'credits' && <CreditsPage {...props} />}
            {page === 'books' && <BooksPage books={props.till.books.value} />}
            {page === 'branding' && <BrandingPage {...props} onTitle={() => setOver('title')} />}
            {page === 'look' && <LookPage {...props} />}
            {page === 'sound' && <SoundPage {...props} />}
            {page === 'controls' && <ControlsPage {...props} />}
            {page === 'scores' && <ScoresPage {...props} onErase={setOver} />}
            {page === 'venue' && <VenuePage {...props} />}
            {page === 'system' && <SystemPage {...props} />}
          </div>
          <p class="help">{t('operatorHelp')}</p>
        </Sheet>
      </Overlay>
      {over && (
        <Overlay>
          {over === 'title' ? (
            <TitleSheet
              title={props.settings.title}
              onChange={(title) => props.change({ title })}
              onClose={close}
            />
          ) : (
            <EraseSheet count={over.length} onErase={() => erase(over)} onClose={close} />
          )}
        </Overlay>
      )}
    </>
  );
}
