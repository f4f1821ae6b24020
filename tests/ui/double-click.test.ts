import { beforeEach, expect, test, vi } from 'vitest';
import { DOUBLE_PRESS_MS, guardDoubleClicks } from '../../src/ui/double-click.ts';

class Control {
  constructor(readonly dataset) {}
  closest = () => this;
}

let onClick: (event: object) => void;
beforeEach(() => {
  vi.stubGlobal('Element', Control).stubGlobal('addEventListener', (_, listener) => {
    onClick = listener;
  });
  guardDoubleClicks();
});

/** Whether the click reaches its control. `detail` is the mouse's count of clicks, and 0 for a key. */
function reaches(target, detail, timeStamp = 0) {
  const stopPropagation = vi.fn();
  onClick({ target, detail, timeStamp, stopPropagation, preventDefault() {} });
  return stopPropagation.mock.calls.length === 0;
}

test('a double click presses an ordinary button twice, and a button that counts once only once', () => {
  const [more, save] = [new Control({ action: 'more' }), new Control({ action: 'save', once: 'true' })];
  expect([reaches(more, 1), reaches(more, 2)]).toEqual([true, true]);
  expect([reaches(save, 1), reaches(save, 2)]).toEqual([true, false]);
});

test('a key presses a button that counts once again only after a moment', () => {
  const save = new Control({ action: 'save', once: 'true' });
  expect([0, 130, DOUBLE_PRESS_MS].map((at) => reaches(save, 0, at))).toEqual([true, false, true]);
});

test('a control that has taken the place of the first is pressed by a key, and not by a double click', () => {
  const [open, erase] = [new Control({ action: 'open' }), new Control({ action: 'erase' })];
  expect([reaches(open, 1), reaches(erase, 2), reaches(erase, 0)]).toEqual([true, false, true]);
});
