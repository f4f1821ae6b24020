import { writeFileSync } from 'node:fs';
import { launchBrowser, launchOnMesa, serveTestPage, xvfbPath } from '../tests/support/chromium.ts';
import { UNPAINTED } from '../tests/support/painting.ts';

/** Opens the scene's test page with these link options, hands it to `use`, and closes everything afterwards. */
export async function withScenePage({ viewport, ...options }, use) {
  const site = await serveTestPage('tests/pages/scene');
  const browser = await (xvfbPath ? launchOnMesa() : launchBrowser());
  try {
    const page = await browser.newPage({ viewport });
    page.on(
      'console',
      (message) => /error|warn/.test(message.type()) && console.error(message.text().slice(0, 1500)),
    );
    page.on('pageerror', (error) => console.error(error));
    await page.addInitScript(UNPAINTED);
    // tsx wraps named functions in this helper, which the page lacks.
    await page.addInitScript('window.__name = (named) => named');
    await page.goto(`${site.url}?${new URLSearchParams(options)}`);
    await page.waitForFunction(() => window.scene, null, { timeout: 120_000 });
    await use(page);
  } finally {
    await browser.close();
    site.close();
  }
}

export function saveDataUrl(file, url) {
  writeFileSync(file, Buffer.from(url.split(',')[1], 'base64'));
}
