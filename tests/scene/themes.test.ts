import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseColor } from '../../src/scene/color.ts';
import { DEFAULT_LOOK } from '../../src/scene/look.ts';
import { THEMES, themeOf } from '../../src/scene/themes.ts';

test('ten themes each have their own name, material, sky, light and music', () => {
  expect(THEMES).toHaveLength(10);
  for (const part of ['id', 'name', 'material', 'sky', 'light', 'music']) {
    expect(new Set(THEMES.map((theme) => JSON.stringify(theme[part]))).size).toBe(10);
  }
});

test.each(THEMES)('$id is well formed', ({ name, accent, accent2, sky, motes, light }) => {
  for (const color of [accent, accent2, sky, motes.color, light.color]) {
    expect(color).toMatch(/^#[\da-f]{6}$/);
  }
  expect(name.zh).toMatch(/^\p{Script=Han}+$/u);
});

test.each(THEMES)('$id has a folder with a world, a sky and a material', ({ id }) => {
  expect(readdirSync(`src/scene/worlds/${id}`)).toEqual(
    expect.arrayContaining(['index.ts', 'sky.glsl', 'cubes.glsl']),
  );
});

test('no shader has a flat varying, which Metal and Direct3D would emulate slowly', () => {
  const files = readdirSync('src', { recursive: true }).filter((file) => /\.(ts|glsl|vert|frag)$/.test(file));
  expect(
    files.filter((file) => /\bflat (in|out|varying)\b/.test(readFileSync(`src/${file}`, 'utf8'))),
  ).toEqual([]);
});

test('an unknown theme is the default one', () => {
  expect(themeOf('plaid').id).toBe(DEFAULT_LOOK.theme);
});

test('a bad colour is named', () => {
  expect(() => parseColor('green')).toThrow('"green" is not a colour');
});
