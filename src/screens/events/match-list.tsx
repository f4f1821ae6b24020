import { useMemo, useState } from 'preact/hooks';
import type { EventMatch } from '../../net/events/index.ts';
import { Stepper, TextBox } from '../../ui/fields.tsx';
import { MatchCard, type MatchesProps } from './bracket/match-card.tsx';
import { isUnderWayOrHeld } from './labels.ts';
import { t } from './text.ts';

const MAX_NEXT = 8;
/** One player of the largest round robin has fewer matches than this. */
const MAX_FOUND = 256;

const fold = (text: string) => text.normalize('NFKC').trim().toLowerCase();
const roundKey = ({ group, round }: EventMatch) => `${group} ${round}`;

export function MatchCards({ matches, ...props }: MatchesProps & { matches: EventMatch[] }) {
  const { labels } = props;
  return (
    <ul class="match-list">
      {matches.map((match) => (
        <li key={match.id}>
          <small>
            <span>{labels.round(match)}</span>
            <span>{labels.status(match)}</span>
          </small>
          <MatchCard match={match} {...props} />
        </li>
      ))}
    </ul>
  );
}

/** Those that only wait for their turn, and then those that know one of their players. */
export function nextMatches(matches: readonly EventMatch[]): EventMatch[] {
  const ready = matches.filter(({ status }) => status === 'ready');
  const waiting = matches.filter(
    ({ status, sides }) => status === 'waiting' && sides.some((id) => id !== null),
  );
  return [...ready, ...waiting].slice(0, MAX_NEXT);
}

/** The matches in one column, as a phone needs them: those under way, the next, any round, or one player's. */
export function MatchList(props: MatchesProps) {
  const { labels } = props;
  const { matches, entrants } = labels.view;
  const [sought, setSought] = useState('');
  const matchByRound = useMemo(() => new Map(matches.map((match) => [roundKey(match), match])), [matches]);
  const [round, setRound] = useState(() => roundKey(matches.findLast(({ ending }) => ending) ?? matches[0]));
  const found = new Set<number | null>(
    entrants.filter(({ name }) => fold(name).includes(fold(sought))).map(({ id }) => id),
  );
  const sections = [
    { title: t('now'), shown: matches.filter(isUnderWayOrHeld) },
    { title: t('upNext'), shown: nextMatches(matches) },
  ].filter(({ shown }) => shown.length > 0);
  const theirs = () => matches.filter(({ sides }) => sides.some((id) => found.has(id))).slice(0, MAX_FOUND);
  return (
    <div class="scrolls event-column">
      <TextBox
        label={t('findPlayer')}
        placeholder={t('findPlayer')}
        value={sought}
        onInput={setSought}
        onEnter={() => {}}
      />
      {found.size === 0 && <p class="muted">{t('nobodyFound')}</p>}
      {fold(sought) ? (
        <MatchCards matches={theirs()} {...props} />
      ) : (
        <>
          {sections.map(({ title, shown }) => (
            <section key={title}>
              <h2>{title}</h2>
              <MatchCards matches={shown} {...props} />
            </section>
          ))}
          <section class="by-round">
            <Stepper
              label={t('chooseRound')}
              value={round}
              choices={[...matchByRound.keys()]}
              nameOf={(key) => labels.round(matchByRound.get(key) ?? matches[0])}
              onChange={setRound}
            />
            <MatchCards matches={matches.filter((match) => roundKey(match) === round)} {...props} />
          </section>
        </>
      )}
    </div>
  );
}
