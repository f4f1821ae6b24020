import { describe, expect, test } from 'vitest';
import { bracketPages, CARD, layOutBracket } from '../../src/screens/events/bracket/layout.ts';
import { describeRuling } from '../../src/screens/events/desk/describe-ruling.ts';
import { playedAfter } from '../../src/screens/events/desk/played-after.ts';
import { Labels } from '../../src/screens/events/labels.ts';
import { Bracket } from '../../src/server/events/bracket.ts';
import { EventSimulation } from '../server/events/simulation.ts';

const SIZES = [...Array.from({ length: 32 }, (_, n) => n + 2), 64, 100, 129, 256];

function matchesOf(format, size) {
  const seeds = Array.from({ length: size }, (_, n) => n + 1);
  return new Bracket(seeds, { format, firstTo: 1, finalFirstTo: 1, winByTwo: false }, () => null).matches;
}
const idsOf = (matches) => matches.map(({ id }) => id).sort();
const start = (size, format) => EventSimulation.start(size, { format }, { playsRooms: false });

describe.each(['single', 'double'])('a drawing of %s elimination', (format) => {
  test('has each match once, inside its bounds, clear of the others and to the right of its feeders', () => {
    for (const size of SIZES) {
      const matches = matchesOf(format, size);
      const { cards, headings, links, width, height } = layOutBracket(matches);
      expect(idsOf(cards.map(({ match }) => match))).toEqual(idsOf(matches));
      const boxes = [
        ...cards.map((card) => ({ ...card, height: CARD.height })),
        ...headings.map((heading) => ({ ...heading, height: 1.5 })),
      ];
      const clashes = boxes.filter((a) =>
        boxes.some((b) => a !== b && Math.abs(a.x - b.x) < CARD.width && a.y <= b.y && b.y < a.y + a.height),
      );
      const outside = cards.filter(
        ({ x, y }) => x + CARD.width > width + 1e-9 || y + CARD.height > height + 1e-9,
      );
      const byId = new Map(cards.map((card) => [card.match.id, card]));
      const fed = cards.flatMap((card) =>
        card.match.from
          .filter(
            (from) => from?.as === 'winner' && from.match.startsWith('L') === (card.match.group === 'losers'),
          )
          .map((from) => card.x - byId.get(from.match).x),
      );
      expect(
        { clashes, outside, links: links.length, backwards: fed.filter((gap) => gap <= 0) },
        `${size}`,
      ).toEqual({
        clashes: [],
        outside: [],
        links: fed.length,
        backwards: [],
      });
    }
  });

  test('is cut into pages that can be read on air, which leave out no match that can be played', () => {
    for (const size of SIZES) {
      const matches = matchesOf(format, size);
      const pages = bracketPages(matches);
      for (const { width, height } of pages.map(layOutBracket)) {
        expect(width).toBeLessThan(62);
        expect(height).toBeLessThan(33);
      }
      const playable = matches.filter(({ status }) => status === 'ready');
      expect(idsOf(pages.flat())).toEqual(expect.arrayContaining(idsOf(playable)));
      if (size <= (format === 'single' ? 16 : 8)) expect(pages).toEqual([matches]);
    }
  });
});

test('byes take no room', () => {
  const [sixteen, seventeen] = [16, 17].map((size) => layOutBracket(matchesOf('single', size)));
  expect(seventeen.height).toBe(sixteen.height);
});

test('as a large bracket is played, its pages follow the matches that are called, down to one page', async () => {
  const sim = await start(64, 'double');
  const counts = [];
  while (sim.state.phase !== 'finished') {
    const pages = bracketPages(sim.view.matches);
    const called = sim.matchesThatAre('called');
    expect(idsOf(pages.flat())).toEqual(expect.arrayContaining(idsOf(called)));
    counts.push(pages.length);
    for (const { id } of called) await sim.win(id, 0);
  }
  expect([counts[0], counts.at(-1)]).toEqual([6, 1]);
});

test.each([
  ['single', 17, 'Round of 32, Round of 16, Quarter-final, Semi-final, Final'],
  ['double', 2, 'Winners’ final, Grand final'],
  [
    'double',
    5,
    'Winners’ round 1, Winners’ semi-final, Losers’ round 2, Losers’ round 3, Winners’ final, Losers’ final, Grand final',
  ],
  ['round-robin', 3, 'Round 1, Round 2, Round 3'],
])('the rounds of %s with %i players have their usual names', async (format, size, names) => {
  const labels = new Labels((await start(size, format)).view);
  expect([...new Set(labels.view.matches.map((match) => labels.round(match)))].join(', ')).toBe(names);
});

test('the desk is told what a correction would void, and its record names the players', async () => {
  const sim = await start(8, 'double');
  for (const id of ['W1-1', 'W1-2', 'W1-3', 'W1-4', 'W2-1', 'W2-2']) await sim.win(id, 0);
  expect(playedAfter(sim.view.matches, sim.match('W1-1'))).toEqual(['W2-1']);
  await sim.rule({ type: 'correct', match: 'W1-1', wins: [0, 1] });
  await sim.rule({ type: 'disqualify', entrant: 2 });
  await sim.rule({ type: 'hold', match: null });
  await sim.rule({ type: 'undo', ruling: sim.view.rulings.at(-1).id });
  const labels = new Labels(sim.view);
  expect(labels.view.rulings.map((ruling) => describeRuling(ruling, labels))).toEqual([
    'Started the event',
    'Set W1-1 (Player 1 vs Player 8) to 0–1',
    'Disqualified Player 2',
    'Held the event',
    'Undid: Held the event',
  ]);
  expect(labels.pairing(sim.match('W3-1'))).toBe('Winner of W2-1 vs Player 2');
});
