import { afterAll, expect, test } from 'vitest';
import { THEMES } from '../../src/scene/themes.ts';
import { browserPath, launchBrowser, launchOnMesa, serveTestPage, xvfbPath } from '../support/chromium.ts';
import { difference, openScene } from '../support/scene-page.ts';

// Mesa's OpenGL ES has the 16-bit `mediump` of a phone's GPU, and shows faults that SwiftShader hides.

const available = browserPath && xvfbPath;
const site = await serveTestPage('tests/pages/scene');
const browsers = available ? [await launchBrowser(), await launchOnMesa('gles-egl')] : [];
const tabs = await Promise.all(
  browsers.map((browser) => openScene(browser, site.url, { width: 400, height: 260 })),
);
afterAll(async () => {
  for (const browser of browsers) await browser.close();
  site.close();
});

const views = available ? await tabs[0].page.evaluate(() => Object.keys(scene.views)) : ['wells'];
const cases = [
  ...['high', 'low'].flatMap((quality) => views.map((view) => ({ view, quality, theme: THEMES[0].id }))),
  ...THEMES.slice(1).map(({ id }) => ({ view: 'wells', quality: 'low', theme: id })),
];

test.skipIf(!available)('the second renderer really has 16-bit mediump', async () => {
  const bits = await tabs[1].page.evaluate(() => {
    const gl = scene.canvas.getContext('webgl2');
    return [gl.MEDIUM_FLOAT, gl.MEDIUM_INT].map(
      (kind) => gl.getShaderPrecisionFormat(gl.FRAGMENT_SHADER, kind).rangeMax,
    );
  });
  expect(Math.max(...bits)).toBeLessThanOrEqual(15);
});

test.skipIf(!available).for(cases)(
  '$view in $theme at $quality has the same colours on both',
  async (options) => {
    const [swiftShader, mesa] = await Promise.all(
      tabs.map(({ page }) =>
        page.evaluate(async ({ view, quality, theme }) => {
          await scene.reset({ quality, look: { theme } });
          await scene.views[view]();
          await scene.stage.ready;
          scene.step(250, 4);
          scene.read();
          return scene.thumbnail();
        }, options),
      ),
    );
    expect(Math.max(...swiftShader)).toBeGreaterThan(60);
    expect(difference(swiftShader, mesa)).toBeLessThan(2.5);
    expect(Math.max(...swiftShader.map((value, i) => Math.abs(value - mesa[i])))).toBeLessThan(20);
    expect(tabs.flatMap(({ errors }) => errors.splice(0))).toEqual([]);
  },
);
