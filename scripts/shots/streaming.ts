import { serveCli } from '../../tests/server/cli-process.ts';
import { playedRoom } from '../../tests/server/watch-room.ts';

export default async function ({ open, save }) {
  const server = await serveCli();
  const duel = await playedRoom(server.url, ['Amber Lynx', 'Polar Koi'], { firstTo: 3 });
  const crowd = await playedRoom(server.url, ['Swift Otter', 'Lunar Falcon', 'Neon Gecko']);
  const shoot = async (route, name, shown) => {
    const page = await open(`${server.url}#/${route}`);
    await shown(page);
    await save(page, name);
    await page.close();
  };
  try {
    duel.host.request({ type: 'start' });
    duel.host.request({ type: 'score', member: duel.host.player.id, wins: 1 });
    crowd.host.request({ type: 'addBots', level: 5, count: 37 });
    crowd.host.request({ type: 'start' });
    const { watchKey } = duel.host;
    await shoot(`watch/${watchKey}?quality=medium`, 'streaming-duel', (page) => page.waitForTimeout(14_000));
    await shoot(`broadcast/${watchKey}?quality=low`, 'streaming-builder', async (page) => {
      await page.frameLocator('iframe').locator('.panel').first().waitFor();
      await page.waitForTimeout(3000);
    });
    await shoot('watch?quality=medium', 'streaming-featured', async (page) => {
      await page.waitForTimeout(5000);
      await page.waitForSelector('.air-feed p');
    });
  } finally {
    duel.close();
    crowd.close();
    await server.stop();
  }
}
