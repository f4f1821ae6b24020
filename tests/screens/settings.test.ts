import { expect, onTestFinished, test } from 'vitest';
import { RULE_SET_NAMES } from '../../src/game/index.ts';
import { PAD_PRESET } from '../../src/input/index.ts';
import { controlName } from '../../src/screens/settings/control-names.ts';
import { HandlingPage } from '../../src/screens/settings/handling-page.tsx';
import { RulesPage } from '../../src/screens/settings/rules-page.tsx';
import { defaultSettings, readSettings, writeSettings } from '../../src/storage/index.ts';
import { hintLabel } from '../../src/ui/key-card.tsx';
import { padIsRaw } from '../../src/ui/pad-names.ts';

/** Sets every control of a page to each of its choices, to both ends of its range, or on and off. */
function useEveryControl(node) {
  if (Array.isArray(node)) for (const child of node) useEveryControl(child);
  if (!node?.props) return;
  const { onChange, choices, range, children } = node.props;
  if (onChange) for (const value of choices ?? range ?? [true, false]) onChange(value);
  useEveryControl(children);
}

function expectStorable(drafts) {
  expect(drafts.length).toBeGreaterThan(10);
  for (const draft of drafts) expect(readSettings(Buffer.from(writeSettings(draft)))).toEqual(draft);
}

test.for(RULE_SET_NAMES)('whatever the page of rules sets under %s can be read back', (name) => {
  const settings = defaultSettings();
  const values = { ...settings.rules, set: name, fallTime: 100 };
  const drafts = [];
  const set = (changed) => drafts.push({ ...settings, rules: { ...values, ...changed } });
  useEveryControl(RulesPage({ values, set }));
  expectStorable(drafts);
});

test('whatever the page of handling sets can be read back', () => {
  const settings = defaultSettings();
  const { controls } = settings;
  const drafts = [];
  const onChange = (handling) =>
    drafts.push({ ...settings, controls: { ...controls, solo: { ...controls.solo, handling } } });
  useEveryControl(HandlingPage({ handling: controls.solo.handling, onChange }));
  expectStorable(drafts);
});

test.for([
  ['button0', 'A', 'A', 'B0'],
  ['button4', 'LB', 'LB', 'B4'],
  ['button14', 'D-pad ←', '←', 'B14'],
  ['axis1-', 'Left stick ↑', '↑', 'A1−'],
  ['axis6-', 'Axis 6−', '←', 'A6−'],
  ['button16', 'Button 16', 'B16', 'B16'],
])('%s is "%s" in the settings, "%s" in a hint, and "%s" on an unknown pad', ([control, name, hint, raw]) => {
  expect([controlName(control, 'pad'), hintLabel(control, 'pad', PAD_PRESET)]).toEqual([name, hint]);
  padIsRaw.value = true;
  onTestFinished(() => {
    padIsRaw.value = false;
  });
  expect(controlName(control, 'pad')).toBe(raw);
});
