import { signal } from '@preact/signals';
import { beforeEach, expect, test, vi } from 'vitest';
import { Draft } from '../../src/screens/settings/draft.ts';
import { defaultSettings } from '../../src/storage/index.ts';
import { stubTabStorage } from '../support/fake-tab.ts';

vi.mock('../../src/shell/router.ts', () => ({}));
vi.mock('../../src/shell/sound.ts', () => ({}));
vi.mock('../../src/ui/notices.tsx');

beforeEach(() => void stubTabStorage());

const withSound = (settings, values) => ({ ...settings, sound: { ...settings.sound, ...values } });

function open(settings = defaultSettings()) {
  const [stored, edited] = [signal(settings), signal(null)];
  const keep = (kept) => {
    stored.value = kept;
  };
  const preferences = { stored, draft: edited, current: edited, keep };
  const draft = new Draft({ preferences, library: { sounds: async () => [], watch: () => () => {} } });
  const close = draft.open();
  const edit = (values) => {
    edited.value = withSound(edited.value, values);
  };
  return { draft, close, edit, edited };
}

test('edits that were left unapplied can be restored, over what has been applied since', () => {
  const first = open();
  first.edit({ music: 0.1 });
  first.close();
  open().close();
  const applied = withSound(defaultSettings(), { effects: 0.2 });
  const { draft, edited } = open(applied);
  expect(edited.value).toEqual(applied);
  draft.restore();
  expect([edited.value, draft.restorable.value]).toEqual([withSound(applied, { music: 0.1 }), null]);
});

test('edits that were applied, or undone by hand, are not offered again', async () => {
  const undone = open();
  undone.edit({ music: 0.1 });
  undone.edit({ music: defaultSettings().sound.music });
  undone.close();
  const applied = open();
  expect(applied.draft.restorable.value).toBeNull();
  applied.edit({ music: 0.1 });
  await applied.draft.apply();
  applied.close();
  expect(open().draft.restorable.value).toBeNull();
});
