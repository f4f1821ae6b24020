import { expect, test } from 'vitest';
import { ViewHistory } from '../../../src/server/events/view-history.ts';

const viewOf = (name) => ({
  matches: [],
  entrants: [
    { id: 1, name: 'Ada' },
    { id: 2, name },
  ],
  standings: [{ entrant: 1, rank: 1 }],
});

test('kept views share the entries that have not changed, and a page is still told of those that have', () => {
  const history = new ViewHistory();
  history.answer('1', '', 0, () => viewOf('Bo'));
  const change = JSON.parse(history.answer('2', '1', 0, () => viewOf('Cy')));
  expect(change).toEqual({ now: 0, revision: '2', entrants: viewOf('Cy').entrants });
  const [first, second] = history.views.values();
  expect(second.entrants[0]).toBe(first.entrants[0]);
  expect(second.standings[0]).toBe(first.standings[0]);
});
