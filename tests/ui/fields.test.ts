import { expect, test } from 'vitest';
import { Stepper } from '../../src/ui/fields.tsx';

test.for([
  ['I', 'previous', null],
  ['O', 'next', null],
  [null, 'next', 'I'],
  [null, 'previous', 'O'],
])('a stepper at %s steps to the %s choice, %s', ([value, direction, expected]) => {
  const chosen = [];
  const onChange = (choice) => chosen.push(choice);
  const stepper = Stepper({ label: 'Hold', value, choices: [null, 'I', 'O'], nameOf: String, onChange });
  const [previous, , next] = stepper.props.children;
  ({ previous, next })[direction].props.onClick();
  expect(chosen).toEqual([expected]);
});
