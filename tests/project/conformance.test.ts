import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const CASES = 'tests/fixtures/conformance';

function conform(folder) {
  const options = { encoding: 'utf8', env: { ...process.env, INIT_CWD: process.cwd() } };
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', 'tsx', 'scripts/conformance.ts', folder],
    options,
  );
  return { status, output: stdout + stderr };
}

test('a folder of right cases passes', () => {
  expect(conform(CASES)).toEqual({ status: 0, output: '9 passed, 0 failed\n' });
});

test('a wrong case of any kind, a broken line and an empty folder each fail', () => {
  const folder = mkdtempSync(join(tmpdir(), 'cases-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  expect(conform(folder)).toMatchObject({ status: 1, output: expect.stringContaining('has no cases') });

  const wrong = ['cases', 'league']
    .map((name) => readFileSync(`${CASES}/${name}.jsonl`, 'utf8'))
    .join('')
    .replace('"kick":2', '"kick":1')
    .replace('"spin":"mini"', '"spin":"full"')
    .replace('"attack":9', '"attack":8')
    .replace('"count":9', '"count":10')
    .replace('"solvable":true', '"solvable":false')
    .replace('"lines":0', '"lines":1')
    .replace('"board":["IIII', '"board":["LLLL');
  writeFileSync(join(folder, 'cases.jsonl'), `${wrong}{oops\n`);
  expect(conform(folder)).toMatchObject({ status: 1, output: expect.stringContaining('2 passed, 8 failed') });
});
