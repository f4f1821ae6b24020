import { expect, test } from 'vitest';
import { RULE_SET_NAMES } from '../../src/game/index.ts';
import { HandlingPage } from '../../src/screens/settings/handling-page.tsx';
import { RulesPage } from '../../src/screens/settings/rules-page.tsx';
import { defaultSettings, readSettings, writeSettings } from '../../src/storage/index.ts';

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
