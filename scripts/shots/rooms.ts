import { serveCli } from '../../tests/server/cli-process.ts';

export default async function ({ open, save }) {
  const server = await serveCli();
  try {
    const page = await open(`${server.url}#/room/new?teams=2&first=3&quality=medium`);
    await page.click('[data-action=sit-out]');
    for (let n = 0; n < 4; n++) await page.click('[data-action=add-bot]');
    await page.waitForSelector('.members [data-player="5"]');
    await save(page, 'rooms-teams');

    await page.evaluate(() => location.assign('#/queue'));
    await page.waitForSelector('[data-action=play-bot]');
    await save(page, 'queue');
  } finally {
    await server.stop();
  }
}
