import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { Bot, planMove } from '../../src/bot/index.ts';
import { RULE_SETS, Run } from '../../src/game/index.ts';
import { dayOf, sumOf } from '../../src/net/arcade/books.ts';
import { OperatorClient } from '../../src/net/arcade/venue-client.ts';
import { runCli, serveCli } from '../../tests/server/cli-process.ts';
import { WARP } from '../../tests/support/kiosk.ts';
import { UNPAINTED } from '../../tests/support/painting.ts';
import { fileOf, marathon, pairedCabinet, postedGame } from '../../tests/support/venue.ts';

const NAMES = ['ADA', 'KIT', 'M.J', 'ZOE', 'REX', 'LIN', 'BO-', 'IVY', 'MAX', 'JUN', 'ELI', 'SAM'];
const DAY = 86_400_000;
const PHONE = { width: 390, height: 720 };

/** A bot's Sprint. A third of them are from two days ago. */
function sprint(name, n) {
  const run = new Run({ mode: 'sprint', rules: RULE_SETS.modern, seed: n });
  const bot = new Bot(run, {
    level: 7,
    nodes: 80,
    piecesPerSecond: 1.9 - n / 12,
    seed: n,
    planner: planMove,
  });
  for (let time = 0; !run.game.end; time += 1000) bot.update(time);
  return postedGame('sprint', fileOf([run]), [run.game.time], name, Date.now() - (n % 3 === 0 ? 2 * DAY : 0));
}

/** Made-up books of two weeks. */
function booksOf(busyness) {
  return Array.from({ length: 14 }, (_, n) => {
    const [day, plays] = [dayOf(Date.now() - n * DAY), busyness * (5 + ((n * 5 + 4) % 7))];
    const played = (mode, count) => ({
      day,
      mode,
      ...sumOf([{ plays: count, spent: count, playMs: count * 97_000 }]),
    });
    return [
      { day, mode: null, ...sumOf([{ coins: 3 * plays + 2 }]) },
      played('sprint', 2 * plays),
      played('marathon', plays),
    ];
  }).flat();
}

async function shootPhone(open, address) {
  const page = await open(address, { viewport: PHONE, init: UNPAINTED });
  const shoot = async (selector) => {
    await page.waitForSelector(selector);
    await page.waitForTimeout(600);
    return page.screenshot();
  };
  const pictures = [await shoot('[data-cabinet]')];
  await page.click('[data-cabinet]');
  pictures.push(await shoot('.kiosk-books'));
  await page.click('[data-tab=settings]');
  pictures.push(await shoot('.toggle'));
  await sharp(pictures, { join: { across: pictures.length } })
    .jpeg({ quality: 82 })
    .toFile('docs/images/venue-operator.jpg');
  await page.close();
}

export default async function ({ open, save }) {
  const data = mkdtempSync(join(tmpdir(), 'stackglow-'));
  const server = await serveCli(['--data', data]);
  const beating = new AbortController();
  try {
    const key = (await runCli(['key', '--data', data]).exited).stdout.trim();
    const operator = new OperatorClient(server.url, key);
    const cabinets = [
      await pairedCabinet(server.url, operator, 'Door'),
      await pairedCabinet(server.url, operator, 'Window'),
    ];
    for (const [n, name] of NAMES.entries()) cabinets[n % 2].play(sprint(name, n));
    cabinets[0].play(marathon(1));
    cabinets[1].faults = [{ date: Date.now(), kind: 'restart', detail: '' }];
    for (const [n, cabinet] of cabinets.entries()) {
      Object.assign(cabinet, { books: booksOf(2 - n), doing: n === 0 ? 'playing' : 'attract' });
      cabinet.settings.price = 1;
      cabinet.link.start(beating.signal);
      await cabinet.link.sync();
    }
    await operator.createCode('Upstairs');
    await shootPhone(open, `${server.url}#/operator?key=${key}&quality=low`);

    const page = await open(`${server.url}#/scores?quality=high&theme=aurora`, { init: WARP });
    await page.waitForSelector('.venue-game .panel');
    await page.waitForSelector('html[data-world=aurora]', { state: 'attached' });
    await page.evaluate('warp.hold()');
    await page.evaluate('warp.run(9000, 200)');
    await page.evaluate('warp.painting = true; warp.run(300, 100)');
    await save(page, 'venue-scores');
  } finally {
    beating.abort();
    await server.stop();
    rmSync(data, { recursive: true });
  }
}
