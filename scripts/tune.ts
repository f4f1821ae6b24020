// Tunes one set of the bot's weights by self-play, and writes it to src/bot/weights.json.
//   npx tsx scripts/tune.ts spins --pairs 500 --nodes 1000
// Each step nudges every weight one way for one player and the other way for its twin. The two play
// each other, then the same pieces alone, and the weights move toward whichever did better (SPSA).
// With --under-fire they only play alone against the same random attacks, which is much less noisy.
import { readFileSync, writeFileSync } from 'node:fs';
import { Argument, InvalidArgumentError, program } from 'commander';
import { playAlone, playRound, playUnderFire } from '../bench/bot-play.ts';
import { planMove } from '../src/bot/index.ts';
import { createRandom, RULE_SETS, randomBelow, winnerOf } from '../src/game/index.ts';

const FILE = new URL('../src/bot/weights.json', import.meta.url);
const RULES = { spins: RULE_SETS.modern, allSpins: RULE_SETS.league, quads: RULE_SETS.arena };
const PIECES_ALONE = 140;
const ROUND = { piecesPerSecond: 3, until: 50_000 };
/** The lead in attack, playing alone, that counts as much as winning the round. */
const ATTACK_PER_WIN = 10;
/** The share of a weight by which each twin differs from it. */
const NUDGE = 0.2;
/** The share of a nudge by which a win moves the weights. It falls to half of this over the run. */
const STEP = 0.08;
/** Far from the benchmark's seeds, so that it never measures games that the weights were tuned on. */
const FIRST_SEED = 1_000_000;

function count(text) {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('It must be a whole number from 1 up.');
  return Number(text);
}

program
  .addArgument(new Argument('<set>', 'the weights to tune').choices(Object.keys(RULES)))
  .option('--pairs <count>', 'pairs of players to try', count, 500)
  .option('--nodes <count>', 'search budget for each piece', count, 1000)
  .option('--seed <number>', 'decides the nudges and the games', count, 1)
  .option('--under-fire', 'judge by play against random attacks')
  .parse();
const [set] = program.args;
const { pairs, nodes, seed, underFire } = program.opts();
const rules = RULES[set];

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([name, value]) => [name, change(value, name)]));

/** Above 0 if the first weights did better, in wins. */
function compare(twins, gameSeed) {
  const players = twins.map((weights) => ({
    level: 10,
    nodes,
    piecesPerSecond: ROUND.piecesPerSecond,
    planner: (request) => planMove({ ...request, weights }),
  }));
  const places = playRound(players, gameSeed, { rules, until: ROUND.until }).places();
  const winner = places && winnerOf(places);
  const attacks = players.map((player) => playAlone(player, gameSeed, PIECES_ALONE, rules).stats.attack);
  const lead = Math.max(-2, Math.min(2, (attacks[0] - attacks[1]) / ATTACK_PER_WIN));
  return { edge: lead + (winner === null ? 0 : 1 - 2 * winner), attack: (attacks[0] + attacks[1]) / 2 };
}

function compareUnderFire(twins, gameSeed) {
  const [first, second] = twins.map((weights) =>
    playUnderFire({ weights, nodes }, gameSeed, PIECES_ALONE, rules),
  );
  return {
    edge: Math.max(-3, Math.min(3, (first - second) / ATTACK_PER_WIN / 2)),
    attack: (first + second) / 2,
  };
}

const sets = JSON.parse(readFileSync(FILE, 'utf8'));
const random = createRandom(seed);
let weights = sets[set];
// Small weights get a larger share, so that they can change sign. A weight of 0 stands
// for a feature that the rules do not have, and stays 0.
const sizes = mapValues(weights, (weight) => NUDGE * (Math.abs(weight) + Math.min(60, 2 * Math.abs(weight))));
let attack = 0;
for (let pair = 1; pair <= pairs; pair++) {
  const nudges = mapValues(sizes, (size) => (randomBelow(random, 2) ? size : -size));
  const toward = (share) => mapValues(weights, (weight, name) => weight + share * nudges[name]);
  const result = (underFire ? compareUnderFire : compare)(
    [toward(1), toward(-1)],
    FIRST_SEED + randomBelow(random, FIRST_SEED),
  );
  weights = toward(STEP * result.edge * (1 - pair / pairs / 2));
  attack += result.attack;
  if (pair % 100 === 0) {
    console.log(`${pair} pairs: ${(attack / 100 / PIECES_ALONE).toFixed(3)} attack per piece`);
    attack = 0;
  }
}
sets[set] = mapValues(weights, (weight) => Math.round(weight * 10) / 10);
writeFileSync(FILE, `${JSON.stringify(sets, null, 2)}\n`);
