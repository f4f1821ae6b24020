import type { EventMatch } from '../../../net/events/index.ts';

// Where the matches of an elimination go in its drawing. All lengths are in ems.

export const CARD = { width: 11, height: 3 };
const PITCH = { x: 12.6, y: 3.5 };
const HEADING = 2;
const BETWEEN_HALVES = 0.8;

export interface BracketLayout {
  width: number;
  height: number;
  /** Each has the first match of its round. */
  headings: { match: EventMatch; x: number; y: number }[];
  cards: { match: EventMatch; x: number; y: number }[];
  /** SVG paths. One is `taken` once a winner has gone along it. */
  links: { path: string; taken: boolean }[];
}

const roundOf = ({ group, round }: EventMatch) => (group === 'final' ? 100 : 0) + round;

function roundsOf(matches: readonly EventMatch[]): number[] {
  return [...new Set(matches.map(roundOf))].sort((a, b) => a - b);
}

/** The winners' bracket with the finals, and the losers' bracket. */
function halvesOf(matches: readonly EventMatch[]): EventMatch[][] {
  return [false, true]
    .map((lower) => matches.filter(({ group }) => (group === 'losers') === lower))
    .filter((half) => half.length > 0);
}

interface Tree {
  match: EventMatch;
  feeders: Tree[];
}

/** Joins each match to those whose winners it takes. A bye is no match, so it takes no room. */
function treesOf(half: readonly EventMatch[]): Tree[] {
  const trees = new Map(half.map((match): [string, Tree] => [match.id, { match, feeders: [] }]));
  const roots = new Set(trees.values());
  for (const tree of trees.values()) {
    for (const source of tree.match.from) {
      const feeder = source?.as === 'winner' ? trees.get(source.match) : undefined;
      if (feeder && roots.delete(feeder)) tree.feeders.push(feeder);
    }
  }
  return [...roots].sort((a, b) => roundOf(b.match) - roundOf(a.match) || a.match.number - b.match.number);
}

const rowsOf = (trees: readonly Tree[]): number =>
  trees.reduce((rows, { feeders }) => rows + Math.max(1, rowsOf(feeders)), 0);
const matchesOf = ({ match, feeders }: Tree): EventMatch[] => [...feeders.flatMap(matchesOf), match];

/** It takes all the matches of an elimination, or any part of them. */
export function layOutBracket(matches: readonly EventMatch[]): BracketLayout {
  const layout: BracketLayout = { width: 0, height: 0, headings: [], cards: [], links: [] };
  for (const half of halvesOf(matches)) {
    const rounds = roundsOf(half);
    const top = layout.height && layout.height + BETWEEN_HALVES;
    let nextY = top + HEADING;
    const place = ({ match, feeders }: Tree): BracketLayout['cards'][number] => {
      const fed = feeders.map(place);
      const x = rounds.indexOf(roundOf(match)) * PITCH.x;
      const y = fed.length > 0 ? (fed[0].y + fed[fed.length - 1].y) / 2 : nextY;
      if (fed.length === 0) nextY += PITCH.y;
      for (const from of fed) {
        const bend = x - (PITCH.x - CARD.width) / 2;
        const path = `M${from.x + CARD.width} ${from.y + CARD.height / 2}H${bend}V${y + CARD.height / 2}H${x}`;
        layout.links.push({ path, taken: from.match.winner !== null });
      }
      layout.cards.push({ match, x, y });
      return { match, x, y };
    };
    treesOf(half).forEach(place);
    for (const [column, round] of rounds.entries()) {
      const match = half.find((each) => roundOf(each) === round);
      if (match) layout.headings.push({ match, x: column * PITCH.x, y: top });
    }
    layout.width = Math.max(layout.width, (rounds.length - 1) * PITCH.x + CARD.width);
    layout.height = nextY - PITCH.y + CARD.height;
  }
  return layout;
}

/** What a screen can show at a size that outlasts a stream's compression. */
const PAGE = { rows: 8, columns: 5 };
const MIN_ROUNDS_KEPT = 3;

function fits(matches: readonly EventMatch[]): boolean {
  const halves = halvesOf(matches);
  return (
    rowsOf(halves.flatMap(treesOf)) <= PAGE.rows &&
    halves.every((half) => roundsOf(half).length <= PAGE.columns)
  );
}

function withoutFinishedRound(half: EventMatch[]): EventMatch[] {
  const rounds = roundsOf(half);
  const finished = half.every((match) => roundOf(match) !== rounds[0] || match.status === 'done');
  return finished && rounds.length > MIN_ROUNDS_KEPT
    ? half.filter((match) => roundOf(match) !== rounds[0])
    : half;
}

/** Leaves out the last rounds until the branches are small enough, and puts as many on each page as fit. */
function splitHalf(half: EventMatch[]): EventMatch[][] {
  const [rounds, trees] = [roundsOf(half), treesOf(half)];
  if (rounds.length > PAGE.columns || trees.some((tree) => rowsOf([tree]) > PAGE.rows))
    return splitHalf(half.filter((match) => roundOf(match) !== rounds.at(-1)));
  const pages: Tree[][] = [];
  for (const tree of trees) {
    const last = pages.at(-1);
    if (last && rowsOf([...last, tree]) <= PAGE.rows) last.push(tree);
    else pages.push([tree]);
  }
  return pages.map((page) => page.flatMap(matchesOf));
}

/** Cuts an elimination into pages for a broadcast. Rounds that are over make way first. */
export function bracketPages(matches: readonly EventMatch[]): EventMatch[][] {
  if (fits(matches)) return [[...matches]];
  const halves = halvesOf(matches);
  const trimmed = halves.flatMap(withoutFinishedRound);
  return trimmed.length < matches.length ? bracketPages(trimmed) : halves.flatMap(splitHalf);
}
