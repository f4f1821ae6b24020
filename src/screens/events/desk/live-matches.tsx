import type { EventMatch } from '../../../net/events/index.ts';
import { MatchCard } from '../bracket/match-card.tsx';
import { Deadline } from '../deadline.tsx';
import { isUnderWayOrHeld } from '../labels.ts';
import { MatchCards, nextMatches } from '../match-list.tsx';
import { t as events } from '../text.ts';
import type { DeskProps } from './desk.ts';
import { LiveWells } from './live-wells.tsx';
import { t } from './text.ts';

type Props = DeskProps & { onChoose(match: EventMatch): void };

function Call({ desk, labels, match }: DeskProps & { match: EventMatch }) {
  if (match.status !== 'called') return <strong>{labels.status(match)}</strong>;
  return (
    <>
      <strong>
        <Deadline event={desk.event} deadline={match.deadline} />
      </strong>
      {match.confirmed.map((confirmed, side) => (
        <span key={side} data-confirmed={confirmed}>
          <bdi>{labels.side(match, side)}</bdi> {t(confirmed ? 'confirmed' : 'awaited')}
        </span>
      ))}
    </>
  );
}

/** Every match that is called, playing or held, and then those that wait for their turn. */
export function LiveMatches({ desk, labels, onChoose }: Props) {
  const { matches, pinned, held } = labels.view;
  const [underWay, next] = [matches.filter(isUnderWayOrHeld), nextMatches(matches)];
  return (
    <div class="scrolls event-column">
      {held && <p class="event-alert">{t('eventHeld')}</p>}
      {underWay.length === 0 && <p class="muted">{t('nothingLive')}</p>}
      <ul class="match-list live-matches">
        {underWay.map((match) => (
          <li key={match.id}>
            <small>
              <span>{labels.round(match)}</span>
              {pinned.includes(match.id) ? <b>{t('pinned')}</b> : <span>{labels.status(match)}</span>}
            </small>
            <div class="live-picture">
              {match.watchKey ? (
                <LiveWells watchKey={match.watchKey} secret={desk.client.secret} />
              ) : (
                <Call desk={desk} labels={labels} match={match} />
              )}
            </div>
            <MatchCard labels={labels} match={match} onChoose={onChoose} />
          </li>
        ))}
      </ul>
      {next.length > 0 && (
        <section>
          <h2>{events('upNext')}</h2>
          <MatchCards labels={labels} matches={next} onChoose={onChoose} />
        </section>
      )}
    </div>
  );
}
