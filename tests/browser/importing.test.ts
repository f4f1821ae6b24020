import { expect } from 'vitest';
import { bytesOf, matchFile, SEED, SINGLE } from '../imports/tetrio-files.ts';
import { action, test } from '../support/browser.ts';

test('a TETR.IO match opens from the button, names the well that stops early, and is taken over', async ({
  open,
}) => {
  const page = await open('#/replay', { viewport: { width: 900, height: 480 } });
  const choose = async (name, buffer) => {
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      action(page, 'open-replay').click(),
    ]);
    await chooser.setFiles({ name, buffer, mimeType: 'application/octet-stream' });
  };
  const match = bytesOf(matchFile({ ada: SINGLE, bob: { seed: SEED, pieces: 3, end: 'topout' } }));
  await choose('cut.ttrm', match.subarray(0, 500));
  await page.getByText('cut.ttrm. The file is cut short').waitFor();
  await choose('renamed.json', match);
  expect(await page.locator('[data-inexact]').textContent()).toContain('bob could not be reproduced');
  await action(page, 'take-over').click();
  await page.waitForURL(/practice/);
});
