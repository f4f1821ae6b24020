import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { EventMatch } from '../../../net/events/index.ts';
import { CrossTable } from './cross-table.tsx';
import { layOutBracket } from './layout.ts';
import { MatchCard, type MatchesProps } from './match-card.tsx';

const at = ({ x, y }: { x: number; y: number }) => ({ translate: `${x}em ${y}em` });

/** `--across` and `--down` give its size in ems, from which a style sheet can fit it to a space. */
export function Elimination({ matches, ...props }: MatchesProps & { matches: readonly EventMatch[] }) {
  const { width, height, headings, cards, links } = useMemo(() => layOutBracket(matches), [matches]);
  const pathsOf = (taken: boolean) =>
    links.flatMap((link) => (link.taken === taken ? link.path : [])).join('');
  return (
    <div class="bracket elimination" style={{ '--across': width, '--down': height }}>
      <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
        <path d={pathsOf(false)} />
        <path class="taken" d={pathsOf(true)} />
      </svg>
      {headings.map((heading) => (
        <p key={heading.match.id} class="bracket-round" style={at(heading)} data-group={heading.match.group}>
          <span>{props.labels.round(heading.match)}</span>
        </p>
      ))}
      {cards.map((card) => (
        <div key={card.match.id} style={at(card)}>
          <MatchCard match={card.match} {...props} />
        </div>
      ))}
    </div>
  );
}

/** The whole drawing of an event in its format, in a pane that scrolls both ways. */
export function BracketPane(props: MatchesProps) {
  const { settings, matches } = props.labels.view;
  const pane = useRef<HTMLDivElement>(null);
  // A bracket that is larger than its pane opens at a match that is being played or comes next, or else at the final.
  useLayoutEffect(() => {
    const choices = [
      ...['playing', 'called', 'ready'].map((status) => `[data-status=${status}]`),
      '[data-match^=F][data-status=done]',
    ];
    const card = choices.map((choice) => pane.current?.querySelector(`.match-card${choice}`)).find(Boolean);
    card?.scrollIntoView({ block: 'center', inline: 'nearest' });
  }, []);
  return (
    <div ref={pane} class="scrolls bracket-pane">
      {settings.format === 'round-robin' ? (
        <CrossTable {...props} />
      ) : (
        <Elimination matches={matches} {...props} />
      )}
    </div>
  );
}
