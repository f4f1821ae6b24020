import { playRound } from '../../bench/bot-play.ts';
import { planMove } from '../../src/bot/index.ts';
import { createReplay, recordRound, writeReplay } from '../../src/game/index.ts';

function botDuel() {
  const players = [4, 6].map((level) => ({ level, planner: planMove, piecesPerSecond: 1.5 }));
  const round = recordRound(playRound(players, 4).seats);
  return Buffer.from(writeReplay(createReplay(['Level 4', 'Level 6'], [round])));
}

export default async function ({ open, save }) {
  const page = await open('#/replay?quality=medium');
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.click('[data-action=open-replay]'),
  ]);
  await chooser.setFiles({ name: 'duel.json', mimeType: 'application/json', buffer: botDuel() });
  await page.click('[data-action=step-on]');
  await page.click('.transport [data-action=review]');
  await page.waitForSelector('[data-seat="1"] [data-stat=accuracy][data-value]');
  await page.click('[data-stat=blunder]');
  await page.waitForTimeout(3000);
  await save(page, 'review');
}
