// The win chance's calibration, on bot rounds that it was not fitted to.
//   npm run bench -- win-chance [ROUNDS]
import { winChance } from '../src/play/spectating/win-chance.ts';
import { sampleRound } from './mixed-rounds.ts';
import { mean, report } from './report.ts';

const rounds = Number(process.argv[2] ?? 500);
if (!Number.isInteger(rounds) || rounds < 1) {
  console.error('Usage: npm run bench -- win-chance [ROUNDS], with a whole number from 1 up');
  process.exit(1);
}

/** Each moment as the favourite sees it. */
const moments = Array.from({ length: rounds }, (_, n) => sampleRound(n + 1, winChance))
  .filter(Boolean)
  .flatMap(({ samples, firstWon }, round) =>
    samples.map((chance) => ({ round, said: Math.max(chance, 1 - chance), won: chance >= 0.5 === firstWon })),
  );

report(`Moments in ${rounds} rounds`, moments.length);
for (const percent of [50, 60, 70, 80, 90, 100]) {
  const near = moments.filter(({ said }) => Math.round(said * 10) * 10 === percent);
  if (near.length === 0) continue;
  const label = `Won where it says ${percent}% ± 5 (${new Set(near.map(({ round }) => round)).size} rounds)`;
  const won = 100 * mean(near.map((moment) => Number(moment.won)));
  report(label, won, '%', { atLeast: percent - 10, atMost: Math.min(100, percent + 10) });
}
// A bar that always said 50% would be calibrated too, and would score 0.25.
const squaredError = mean(moments.map(({ said, won }) => (said - Number(won)) ** 2));
report('Brier score × 100', 100 * squaredError, '', { atMost: 22 });
