import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { createReplay, RULE_SETS, Run, recordRound, writeReplay } from '../../src/game/index.ts';

const CHECK = `
import { readFileSync } from 'node:fs';
import { readReplay, summarize } from './dist/server/game.js';
console.log(summarize(readReplay(readFileSync(0))).time);`;

function timeOf(replay) {
  const flags = ['--max-old-space-size=48', '--input-type=module', '--eval', CHECK];
  const { stdout, stderr } = spawnSync(process.execPath, flags, {
    input: writeReplay(replay),
    encoding: 'utf8',
  });
  return stdout.trim() || stderr.slice(0, 500);
}

const practice = () => new Run({ mode: 'practice', rules: RULE_SETS.modern, seed: 1, gravity: false });

test('a well of 1,500,000 moves is checked in a heap that could not hold them as objects', () => {
  const run = practice();
  for (let at = 1; at <= 1_500_000; at++) {
    run.apply({ type: at % 2 ? 'left' : 'right', at, repeat: true });
    run.events.length = 0;
  }
  expect(timeOf(createReplay(['A'], [recordRound([run])]))).toBe('1500000');
});

test('15,000 wells are checked in a heap that could not hold their games', () => {
  const run = practice();
  run.advance(5);
  const round = recordRound(Array(99).fill(run));
  expect(timeOf(createReplay(Array(99).fill('A'), Array(152).fill(round)))).toBe('5');
});
