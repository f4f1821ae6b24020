import { useMemo } from 'preact/hooks';
import type { EventMatch } from '../../../net/events/index.ts';
import { Elimination } from '../../events/bracket/bracket.tsx';
import { CROSS_TABLE_SIZE, CrossTable } from '../../events/bracket/cross-table.tsx';
import { bracketPages } from '../../events/bracket/layout.ts';
import { MatchCard } from '../../events/bracket/match-card.tsx';
import { Deadline } from '../../events/deadline.tsx';
import { JoinCard } from '../../events/join-card.tsx';
import { isUnderWayOrHeld, type Labels } from '../../events/labels.ts';
import { nextMatches } from '../../events/match-list.tsx';
import { SignUps } from '../../events/sign-ups.tsx';
import { Standings } from '../../events/standings.tsx';
import { t as events } from '../../events/text.ts';
import { useAddresses } from '../../online/addresses.ts';
import type { EventSession } from './event-session.ts';
import { bestMoments } from './moments.ts';
import { t } from './text.ts';

export interface BoardProps {
  session: EventSession;
  labels: Labels;
}

const STANDINGS_ROWS = 12;
const MOMENTS_LISTED = 3;
const ENTRANTS_LISTED = 64;

function PageNumber({ page, pages }: { page: number; pages: number }) {
  return pages > 1 ? <p class="air-page">{t('page', { page: page + 1, pages })}</p> : null;
}

export function StandingsBoard({ session, labels }: BoardProps) {
  const { standings } = labels.view;
  const pages = Math.ceil(standings.length / STANDINGS_ROWS);
  const page = session.intermission.page.value.turns % pages;
  return (
    <div key={page} class="air-drawing">
      <Standings labels={labels} rows={standings.slice(page * STANDINGS_ROWS, (page + 1) * STANDINGS_ROWS)} />
      <PageNumber page={page} pages={pages} />
    </div>
  );
}

function EliminationBoard({ session, labels }: BoardProps) {
  const { matches } = labels.view;
  const pages = useMemo(() => bracketPages(matches), [matches]);
  const { turns, after } = session.intermission.page.value;
  const first = pages.findIndex((page) => page.some(({ id }) => id === after?.id));
  const page = (Math.max(0, first) + turns) % pages.length;
  return (
    <div key={page} class="air-drawing">
      <Elimination labels={labels} matches={pages[page]} />
      <PageNumber page={page} pages={pages.length} />
    </div>
  );
}

/** A round robin that is too large for one cross table shows its standings. */
export function BracketBoard(props: BoardProps) {
  const { settings, standings } = props.labels.view;
  if (settings.format !== 'round-robin') return <EliminationBoard {...props} />;
  if (standings.length > CROSS_TABLE_SIZE) return <StandingsBoard {...props} />;
  return (
    <div class="air-drawing">
      <CrossTable labels={props.labels} />
    </div>
  );
}

/** Called players come first, since a hall reads this card to know who must go to a machine. */
export function upcoming(matches: readonly EventMatch[]): EventMatch[] {
  const underWay = matches.filter(isUnderWayOrHeld);
  const isPlaying = ({ status }: EventMatch) => status === 'playing';
  return [
    ...underWay.filter((match) => !isPlaying(match)),
    ...nextMatches(matches),
    ...underWay.filter(isPlaying),
  ];
}

export function UpNext({ session, labels, count }: BoardProps & { count: number }) {
  const shown = upcoming(labels.view.matches).slice(0, count);
  return (
    <section class="air-list up-next">
      <h2>{events('upNext')}</h2>
      {shown.length === 0 && <p>{t('allPlayed')}</p>}
      <ul>
        {shown.map((match) => (
          <li key={match.id} data-status={match.status}>
            <small>
              <span>{labels.round(match)}</span>
              <b>
                {match.status !== 'waiting' && labels.status(match)}{' '}
                <Deadline event={session.event} deadline={match.deadline} />
              </b>
            </small>
            <MatchCard labels={labels} match={match} />
          </li>
        ))}
      </ul>
    </section>
  );
}

export function BestMoments({ labels }: Pick<BoardProps, 'labels'>) {
  const { matches } = labels.view;
  const moments = useMemo(() => bestMoments(matches).slice(0, MOMENTS_LISTED), [matches]);
  if (moments.length === 0) return null;
  return (
    <section class="air-list best-moments">
      <h2>{t('bestMoments')}</h2>
      <ol>
        {moments.map(({ match, spike }) => (
          <li key={match.id}>
            <b>{spike.rows}</b>
            <bdi>{labels.side(match, spike.side)}</bdi>
            <small>
              {t('spikeRows', { rows: spike.rows })}{' '}
              {t('against', { name: labels.side(match, 1 - spike.side) })}
            </small>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function SignUpBoard({ labels: { view } }: Pick<BoardProps, 'labels'>) {
  const { server } = useAddresses();
  const { entrants } = view;
  // Whoever has just signed up looks for their name.
  const latest = entrants.toSorted((a, b) => a.id - b.id).slice(-ENTRANTS_LISTED);
  return (
    <div class="air-body air-signup">
      <JoinCard event={view} server={server} />
      <section class="air-list" data-crowded={latest.length > 32}>
        <SignUps entrants={entrants} named={latest}>
          {entrants.length > latest.length && (
            <li>{t('more', { count: entrants.length - latest.length })}</li>
          )}
        </SignUps>
      </section>
    </div>
  );
}
