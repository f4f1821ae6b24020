import { serveCli } from '../../tests/server/cli-process.ts';
import { playedRoom } from '../../tests/server/watch-room.ts';

export default async function ({ open, save }) {
  const server = await serveCli();
  const room = await playedRoom(server.url, ['Amber Lynx', 'Polar Koi'], { firstTo: 3 });
  const { host } = room;
  try {
    const page = await open(`${server.url}#/watch/${host.watchKey}?quality=medium`);
    await page.waitForSelector('.waiting li');
    host.request({ type: 'start' });
    host.request({ type: 'score', member: host.player.id, wins: 1 });
    await page.waitForSelector('[data-stat=clock]:text-matches("0:[1-5]")');
    await save(page, 'streaming-duel');

    host.request({ type: 'abort' });
    host.request({ type: 'addBots', level: 7, count: 28 });
    host.request({ type: 'start' });
    await page.waitForSelector('.air-feed p:nth-child(2)');
    await save(page, 'streaming-featured');

    host.request({ type: 'abort' });
    host.request({ type: 'addBots', level: 4, count: 69 });
    await page.evaluate(
      (hash) => location.assign(hash),
      `#/watch/${host.watchKey}?layout=arena&theme=aurora&camera=fixed`,
    );
    await page.waitForSelector('html[data-world=aurora]', { state: 'attached' });
    host.request({ type: 'start' });
    await page.waitForSelector('[data-stat=clock]:text-matches("0:[2-5]")');
    await save(page, 'streaming-arena');
    await page.close();

    const builder = await open(`${server.url}#/broadcast/${host.watchKey}?quality=low`);
    await builder.frameLocator('iframe').locator('.panel').first().waitFor();
    await builder.waitForTimeout(3000);
    await save(builder, 'streaming-builder');
  } finally {
    room.close();
    await server.stop();
  }
}
