import { setTimeout as sleep } from 'node:timers/promises';
import sharp from 'sharp';
import { createEvent, DeskClient, EVENT_PAGES } from '../../src/net/events/index.ts';
import { runCli, serveCli } from '../../tests/server/cli-process.ts';
import { UNPAINTED } from '../../tests/support/painting.ts';

const NAMES =
  'Amber Lynx,Polar Koi,Neon Wren,Quiet Comet,Velvet Moth,Iron Heron,Lucky Otter,Solar Finch'.split(',');
const LOGO = `<svg viewBox="0 0 60 60" width="180" height="180"><path d="M30 2l26 14v28L30 58 4 44V16z" fill="#ffd45e"/>
  <path d="M15 30h10V20h20v10H35v10H15z" fill="#20124d"/></svg>`;

/** The players are bots, and the desk enters the results that they have no time to play. */
export default async function ({ open, save }) {
  const server = await serveCli();
  const { key, desk: secret } = await createEvent(server.url, {
    name: 'Winter Stack Cup',
    format: 'double',
    firstTo: 4,
  });
  const desk = new DeskClient(server.url, key, secret);
  const bots = runCli([
    'bots',
    '--server',
    server.url,
    '--event',
    key,
    '--count',
    '8',
    '--level',
    '6',
    '--pps',
    '2.2',
  ]);
  const undecided = () =>
    desk.view.matches.filter(({ winner, sides }) => winner === null && !sides.includes(null));
  const decide = ({ id, firstTo, number }) =>
    desk.act({ type: 'correct', match: id, wins: number === 2 ? [1, firstTo] : [firstTo, number % 2] });
  const paint = async (page, name) => {
    await page.evaluate('window.painting = true');
    await sleep(1500);
    await save(page, name);
    await page.evaluate('window.painting = false');
  };
  try {
    const logo = await sharp(Buffer.from(LOGO)).png().toBuffer();
    await desk.act({ type: 'logo', image: `data:image/png;base64,${logo.toString('base64')}` });
    const air = await open(`${server.url}#/${EVENT_PAGES.watch(key)}?quality=medium&theme=nebula`, {
      init: UNPAINTED,
    });
    while ((await desk.refresh()).entrants.length < NAMES.length) await sleep(200);
    for (const [n, { id }] of desk.view.entrants.entries())
      await desk.act({ type: 'rename', entrant: id, name: NAMES[n] });
    await air.waitForSelector('html[data-world=nebula]', { state: 'attached' });
    await desk.act({ type: 'hold', match: null });
    await desk.act({ type: 'start' });
    for (const match of undecided()) await decide(match);
    await air.waitForSelector('[data-match=W1-4][data-status=done]');
    for (const { id } of undecided()) await desk.act({ type: 'correct', match: id, wins: [1, 0] });
    await desk.act({ type: 'release', match: null });
    await air.waitForSelector('[data-stat=clock]:text-matches("0:[2-5]")');
    await paint(air, 'events-on-air');
    await desk.act({ type: 'pin', matches: ['W2-1', 'W2-2'] });
    await air.waitForSelector('[data-count="2"]');
    // The scoreboards slide in, which painted frames are too slow to show.
    await sleep(2000);
    await paint(air, 'events-two');

    const page = await open(`${server.url}#/${EVENT_PAGES.desk(key, secret)}?quality=low`, {
      init: UNPAINTED,
    });
    await page.waitForSelector('canvas[data-pieces]');
    await paint(page, 'events-desk');
    await page.close();

    await bots.stop();
    await desk.refresh();
    for (const match of undecided()) await decide(match);
    await air.waitForSelector('.event-air[data-segment=bracket]');
    await paint(air, 'events-bracket');
    while (undecided().length > 0) await decide(undecided()[0]);
    await air.waitForSelector('.podium-plate[data-medal="1"][data-standing]');
    await sleep(2500);
    await paint(air, 'events-podium');
  } finally {
    await bots.stop();
    await server.stop();
  }
}
