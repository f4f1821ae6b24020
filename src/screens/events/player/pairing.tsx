import { type Entrant, type EventMatch, isWonBy, type PlayerView } from '../../../net/events/index.ts';
import { formatTime } from '../../../ui/format.ts';
import { roundName } from '../labels.ts';
import { t as events } from '../text.ts';
import { opponentIn } from './situation.ts';
import { t } from './text.ts';

/** One entrant's name and seed. Before the draw it shows what the seed will come from. */
export function Plate({ entrant, isReady }: { entrant: Entrant; isReady?: boolean }) {
  const { name, seed, qualifier, rating } = entrant;
  const mark =
    qualifier !== null
      ? t('qualifierTime', { time: formatTime(qualifier) })
      : rating && t('rating', { rating });
  return (
    <p class="entrant-plate" data-ready={isReady}>
      <bdi>{name}</bdi>
      <small>
        {[seed ? events('seed', { seed }) : mark, isReady && t('ready')].filter(Boolean).join(' · ')}
      </small>
    </p>
  );
}

/** The player's match, with the player always on the left, as their well will be. */
export function Pairing({ view, match }: { view: PlayerView; match: EventMatch }) {
  const own = match.sides.indexOf(view.self.id);
  const opponent = opponentIn(match, view);
  const source = match.from[1 - own];
  const [won, lost] = [match.wins[own], match.wins[1 - own]];
  const [first, second] = [match.headToHead[own], match.headToHead[1 - own]];
  const facts = [
    roundName(match, view.roundCounts, view.settings.format),
    events('firstTo', { firstTo: match.firstTo }),
  ];
  if (first + second > 0) facts.push(events('headToHead', { first, second }));
  return (
    <div class="pairing" data-match={match.id}>
      <p class="muted">{facts.join(' · ')}</p>
      <Plate entrant={view.self} isReady={match.confirmed[own]} />
      <b>{won + lost > 0 ? `${won}–${lost}` : t('versus')}</b>
      {opponent ? (
        <Plate entrant={opponent} isReady={match.confirmed[1 - own]} />
      ) : (
        <p class="entrant-plate open">{source && events(`${source.as}Of`, { match: source.match })}</p>
      )}
    </div>
  );
}

/** How the player's last match ended, which they may not have seen if nobody played it. */
export function LastMatch({ view }: { view: PlayerView }) {
  const { last, self } = view;
  if (!last) return null;
  const own = last.sides.indexOf(self.id);
  const how =
    last.ending === 'played' || !last.ending
      ? `${last.wins[own]}–${last.wins[1 - own]}`
      : events(`ending_${last.ending}`);
  return (
    <p class="muted" data-stat="last-match">
      {t(isWonBy(last, self.id) ? 'lastWon' : 'lastLost', { name: opponentIn(last, view)?.name ?? '', how })}
    </p>
  );
}
