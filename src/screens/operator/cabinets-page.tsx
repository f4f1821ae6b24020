import { useEffect, useRef } from 'preact/hooks';
import { DAY_MS } from '../../game/index.ts';
import { byDay, lastDays } from '../../net/arcade/books.ts';
import type { CabinetView, PairingCode } from '../../net/arcade/venue.ts';
import { MAX_NAME_LENGTH, tidyText } from '../../net/index.ts';
import { useDraft } from '../../shell/use-draft.ts';
import { TextBox } from '../../ui/fields.tsx';
import { formatCount, formatTime } from '../../ui/format.ts';
import { Button } from '../../ui/widgets.tsx';
import { t as kiosk } from '../kiosk/text.ts';
import { Heartbeat } from './heartbeat.tsx';
import { PairingSteps } from './pairing-steps.tsx';
import { t } from './text.ts';
import type { VenueState } from './venue-state.ts';

function CabinetCard({ cabinet, onOpen }: { cabinet: CabinetView; onOpen(): void }) {
  const { name, status, books, faults } = cabinet;
  const now = Date.now();
  const week = byDay(books, lastDays(7, now).reverse());
  const most = Math.max(1, ...week.map(({ plays }) => plays));
  const lately = faults.filter(({ date }) => now - date < DAY_MS).length;
  return (
    <button type="button" class="operator-cabinet" data-cabinet={name} onClick={onOpen}>
      <bdi>{name}</bdi>
      <Heartbeat cabinet={cabinet} />
      <span class="operator-figures">
        {(['coins', 'plays'] as const).map((count) => (
          <span key={count} data-stat={count} data-value={week[6][count]}>
            <b>{formatCount(week[6][count])}</b>
            <small>{t(`${count}Today`)}</small>
          </span>
        ))}
        <span class="operator-week" aria-hidden>
          {week.map(({ day, plays }) => (
            <i key={day} style={{ '--share': plays / most }} />
          ))}
        </span>
      </span>
      <span class="operator-notes">
        {status && (
          <small>
            {status.settings.price ? t('price', { count: status.settings.price }) : kiosk('freePlay')}
          </small>
        )}
        {status && status.credits > 0 && <small>{t('credits', { count: status.credits })}</small>}
        {status && status.queued > 1 && <small>{t('queued', { count: status.queued })}</small>}
        {lately > 0 && <small class="bad">{t('faultsLately', { count: lately })}</small>}
      </span>
    </button>
  );
}

function CodeCard({ code, name, expiresIn }: PairingCode) {
  return (
    <div class="operator-code" data-code={code}>
      <bdi>{name}</bdi>
      <strong>{code.replace(/^.../, '$& ')}</strong>
      <small>{t('codeHelp', { time: formatTime(expiresIn, 0) })}</small>
    </div>
  );
}

export function CabinetsPage({ state, onOpen }: { state: VenueState; onOpen(id: string): void }) {
  const { cabinets, codes } = state.view.value;
  const [typed, setTyped] = useDraft('cabinet', '');
  const suggested = t('cabinetNumber', { number: cabinets.length + 1 });
  // The name stays until its cabinet is paired, so a second press only renews that cabinet's code.
  const known = useRef(cabinets.length);
  useEffect(() => {
    if (known.current !== cabinets.length) setTyped('');
    known.current = cabinets.length;
  });
  const createCode = () =>
    state.act((client) => client.createCode(tidyText(typed, MAX_NAME_LENGTH) || suggested));
  return (
    <>
      {cabinets.length + codes.length === 0 && <PairingSteps />}
      <div class="operator-cabinets">
        {cabinets
          .toSorted((a, b) => Number(b.paired) - Number(a.paired))
          .map((cabinet) => (
            <CabinetCard key={cabinet.id} cabinet={cabinet} onOpen={() => onOpen(cabinet.id)} />
          ))}
        {codes.map((code) => (
          <CodeCard key={code.code} {...code} />
        ))}
      </div>
      <h2>{t('pairHeading')}</h2>
      <div class="operator-line">
        <TextBox
          label={t('cabinetName')}
          placeholder={suggested}
          value={typed}
          onInput={setTyped}
          onEnter={createCode}
        />
        <Button action="create-code" onClick={createCode}>
          {t('createCode')}
        </Button>
      </div>
    </>
  );
}
