import { expect, test } from 'vitest';
import { bind } from '../../src/input/index.ts';
import { defaultSettings, mergeEdits } from '../../src/storage/index.ts';

function edited(edit) {
  const settings = structuredClone(defaultSettings());
  edit(settings, settings.controls.solo);
  return settings;
}

test('edits of two tabs both survive, and ours wins where both changed one value', () => {
  const ours = edited(({ sound }, { handling }) => {
    handling.das = 80;
    sound.music = 0.1;
  });
  const theirs = edited(({ sound, rules }, { handling }) => {
    handling.arr = 0;
    sound.music = 0.9;
    rules.lockTime = 900;
  });
  expect(mergeEdits(defaultSettings(), ours, theirs)).toMatchObject({
    controls: { solo: { handling: { das: 80, arr: 0 } } },
    sound: { music: 0.1 },
    rules: { lockTime: 900 },
  });
});

test('a key that two tabs gave to different actions ends up with one', () => {
  const [ours, theirs] = ['hold', 'hard'].map((action) =>
    edited((_, solo) => {
      solo.keys = bind(solo.keys, action, 1, 'KeyQ');
    }),
  );
  expect(mergeEdits(defaultSettings(), ours, theirs)).toEqual(ours);
  expect(mergeEdits(defaultSettings(), defaultSettings(), theirs)).toEqual(theirs);
});
