import { DAY_MS } from '../../game/index.ts';
import { AWAY_AFTER_MS, type CabinetView } from '../../net/arcade/venue.ts';
import { language } from '../../ui/text/table.ts';
import { t } from './text.ts';

const UNITS = [
  ['day', DAY_MS],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

function formatAgo(ms: number): string {
  const [unit, length] = UNITS.find(([, each]) => ms >= each) ?? (['second', 1000] as const);
  return new Intl.RelativeTimeFormat(language.value).format(-Math.floor(ms / length), unit);
}

/** What a cabinet is doing, and when it last said so. */
export function Heartbeat({ cabinet: { paired, silentFor, status } }: { cabinet: CabinetView }) {
  const isThere = status !== null && silentFor !== null && silentFor < AWAY_AFTER_MS;
  const doing = !paired ? 'unpaired' : isThere ? status.doing : 'away';
  return (
    <span class="operator-heartbeat" data-doing={doing}>
      <b>{t(`doing_${doing}`)}</b>
      {silentFor !== null && <small>{t('lastHeard', { ago: formatAgo(silentFor) })}</small>}
    </span>
  );
}
