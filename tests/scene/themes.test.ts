import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseColor } from '../../src/scene/color.ts';
import { DEFAULT_LOOK } from '../../src/scene/look.ts';
import { THEMES, themeOf } from '../../src/scene/themes.ts';

test('ten themes each have their own name, backdrop, light and music', () => {
  expect(THEMES).toHaveLength(10);
  for (const part of ['id', 'name', 'backdrop', 'light', 'music']) {
    expect(new Set(THEMES.map((theme) => JSON.stringify(theme[part]))).size).toBe(10);
  }
  const scenes = THEMES.map((theme) => `${theme.backdrop.scene}.glsl`);
  expect(scenes.sort()).toEqual(readdirSync('src/scene/backdrops').sort());
});

test.each(THEMES)('$id is well formed', ({ name, accent, accent2, backdrop, light, music }) => {
  for (const color of [accent, accent2, backdrop.sky, backdrop.motes.color, light.color]) {
    expect(color).toMatch(/^#[\da-f]{6}$/);
  }
  expect(name.zh).toMatch(/^\p{Script=Han}+$/u);
  expect(['afterglow', 'undertow', 'voltage', 'lantern']).toContain(music.track);
  expect(Math.abs(music.transpose - 0.5)).toBeLessThanOrEqual(5.5);
  expect(Math.abs(music.tempo - 1)).toBeLessThanOrEqual(0.15);
});

test('an unknown theme is the default one', () => {
  expect(themeOf('plaid').id).toBe(DEFAULT_LOOK.theme);
});

test('a bad colour is named', () => {
  expect(() => parseColor('green')).toThrow('"green" is not a colour');
});
