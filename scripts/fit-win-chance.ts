// Fits the weights of the win chance to rounds between bots, and writes src/play/spectating/win-chance.json.
//   npx tsx scripts/fit-win-chance.ts [ROUNDS]
import { writeFileSync } from 'node:fs';
import { sampleRound } from '../bench/mixed-rounds.ts';
import { FEATURE_NAMES, featuresOf } from '../src/play/spectating/win-chance.ts';

const FILE = new URL('../src/play/spectating/win-chance.json', import.meta.url);
/** Far from the benchmark's seeds, so that it never checks rounds that the weights were fitted to. */
const FIRST_SEED = 1_000_000;
const SWEEPS = 200;
/** Pulls each weight toward 0, so that features which rise together do not get large, opposite weights. */
const RIDGE = 2;

const rounds = Number(process.argv[2] ?? 600);
if (!Number.isInteger(rounds) || rounds < 1) {
  console.error('Usage: npx tsx scripts/fit-win-chance.ts [ROUNDS], with a whole number from 1 up');
  process.exit(1);
}

function differences(first, second) {
  const [own, other] = [featuresOf(first), featuresOf(second)];
  return FEATURE_NAMES.map((name) => own[name] - other[name]);
}

const moments = Array.from({ length: rounds }, (_, n) => sampleRound(FIRST_SEED + n, differences))
  .filter(Boolean)
  .flatMap(({ samples, firstWon }) => samples.map((values) => ({ values, won: Number(firstWon), lead: 0 })));

// Logistic regression, by Newton's method on one weight at a time. No weight goes below 0.
const weights = FEATURE_NAMES.map(() => 0);
for (let sweep = 0; sweep < SWEEPS; sweep++) {
  for (const n of weights.keys()) {
    let slope = -RIDGE * weights[n];
    let curvature = RIDGE;
    for (const { values, won, lead } of moments) {
      const chance = 1 / (1 + Math.exp(-lead));
      slope += (won - chance) * values[n];
      curvature += chance * (1 - chance) * values[n] ** 2;
    }
    // Strong bots take risks on purpose, but a bar that rose with a player's danger would only puzzle its viewers.
    const step = Math.max(-weights[n], slope / curvature);
    weights[n] += step;
    for (const moment of moments) moment.lead += step * moment.values[n];
  }
}

const fitted = Object.fromEntries(FEATURE_NAMES.map((name, n) => [name, Number(weights[n].toFixed(3))]));
writeFileSync(FILE, `${JSON.stringify(fitted, null, 2)}\n`);
console.log(`Fitted to ${moments.length} moments of ${rounds} rounds`, fitted);
