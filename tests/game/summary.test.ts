import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createReplay, RULE_SETS, Run, readReplay, recordRound, summarize } from '../../src/game/index.ts';

const customOf = (runs) =>
  summarize(
    createReplay(
      runs.map((_, n) => `P${n}`),
      [recordRound(runs)],
    ),
  ).custom;
const GARBAGE = { type: 'garbage', at: 0, rows: 4, hole: 0, from: 0, seen: 0 };

function played(setup, log = [], until = 100) {
  const run = new Run({ mode: 'sprint', rules: RULE_SETS.modern, seed: 1, ...setup });
  for (const command of log) run.apply(command);
  run.advance(until);
  return run;
}

test.each([
  [undefined, {}],
  [undefined, { goal: 40, rules: { ...RULE_SETS.modern, garbageCap: 8 } }],
  [undefined, { mode: 'practice', gravity: false }],
  [['position'], { position: { board: [], queue: 'IIIIIIIIII', hold: null } }],
  [['rules'], { rules: { ...RULE_SETS.modern, lockTime: 5000 } }],
  [['rules'], { rules: { ...RULE_SETS.modern, garbageCap: 1 } }],
  [['goal', 'gravity'], { goal: 1, gravity: false }],
  [['timeLimit', 'level'], { mode: 'blitz', level: 15, timeLimit: 500_000 }],
  [['players'], { mode: 'versus' }],
])('a game is named custom for %j (%#)', (custom, setup) => {
  expect(customOf([played(setup)])).toEqual(custom);
});

test('garbage in a Sprint is named', () => {
  expect(customOf([played({}, [GARBAGE])])).toEqual(['garbage']);
});

const honest = (name) => readReplay(readFileSync(`tests/fixtures/golden/${name}.json`));
const MATCHES = ['v1/versus-modern', 'v1/versus-arena', 'v1/sudden-death-steady', 'v2/versus-league'];

test.each([...MATCHES, '../replays/versus-v1'])('the honest match %s is standard', (name) => {
  expect(summarize(honest(name))).not.toHaveProperty('custom');
});

const FORGERIES = {
  'an attack that nobody made': (log, n) => log.toSpliced(n, 0, { ...log[n], rows: 19 }),
  'an attack taken twice': (log, n) => log.toSpliced(n, 0, log[n]),
  'an attack made larger': (log, n) => log.with(n, { ...log[n], rows: log[n].rows + 20 }),
  'an attack on oneself': (log, n) => log.with(n, { ...log[n], from: 1 }),
};

test.each(MATCHES.flatMap((name) => Object.keys(FORGERIES).map((forgery) => [forgery, name])))(
  '%s is named in %s',
  (forgery, name) => {
    const [{ setup, wells }] = honest(name).rounds;
    const first = wells[1].log.findIndex(({ type }) => type === 'garbage');
    // Every well stops at that attack, so that all that follows from it is left out.
    const { at } = wells[1].log[first];
    const cut = (change) =>
      wells.map(({ log }, seat) =>
        played(
          setup,
          (seat === 1 ? change(log, first) : log).filter((command) => command.at <= at),
          at,
        ),
      );
    expect(customOf(cut((log) => log))).toBeUndefined();
    expect(customOf(cut(FORGERIES[forgery]))).toEqual(['garbage']);
  },
);

test.each(['modern', 'arena'])('an attack that its target never takes in is named under %s', (rules) => {
  const position = { board: Array(4).fill('GGGGGGGGG.'), queue: 'I', hold: null };
  const setup = { mode: 'versus', rules: RULE_SETS[rules], players: 2, position };
  const quad = ['cw', 'slideRight', 'hard'].map((type) => ({ type, at: 0, repeat: false }));
  const until = (time) => customOf([played(setup, quad, time), played(setup, [], time)]);
  expect([until(2000), until(15_000)]).toEqual([['position'], ['position', 'garbage']]);
});
