// The bot's weights for League against its weights for Modern, both playing League with the same search.
//   npm run bench -- league [NODES] [ROUNDS]
import { planMove } from '../src/bot/index.ts';
import { WEIGHTS } from '../src/bot/weights.ts';
import { RULE_SETS, winnerOf } from '../src/game/index.ts';
import { playRound } from './bot-play.ts';
import { report } from './report.ts';

const [nodes = 2500, rounds = 100] = process.argv.slice(2).map(Number);
if (!(nodes > 0 && Number.isInteger(rounds) && rounds > 0)) {
  console.error('Usage: npm run bench -- league [NODES] [ROUNDS], with whole numbers from 1 up');
  process.exit(1);
}

const playerWith = (weights) => ({
  level: 10,
  nodes,
  piecesPerSecond: 2.5,
  planner: (request) => planMove({ ...request, weights }),
});
const counts = { wins: 0, pieces: 0, attack: 0, otherSpins: 0, combos: 0, surges: 0 };

for (let seed = 1; seed <= rounds; seed++) {
  const seat = seed % 2;
  const players = [playerWith(WEIGHTS.spins)].toSpliced(seat, 0, playerWith(WEIGHTS.allSpins));
  let streak = 0;
  const handleEvent = (from, event) => {
    if (from !== seat || event.type !== 'lock') return;
    counts.pieces++;
    if (event.lines === 0) return;
    counts.attack += event.attack;
    if (event.spin !== 'none' && event.piece.type !== 'T') counts.otherSpins++;
    if (event.combo >= 2 && event.attack >= 2) counts.combos++;
    const keepsStreak = event.spin !== 'none' || event.lines === 4 || event.perfect;
    if (!keepsStreak && streak >= RULE_SETS.league.surgeFrom) counts.surges++;
    streak = keepsStreak ? streak + 1 : 0;
  };
  const round = playRound(players, seed, { rules: RULE_SETS.league, handleEvent });
  if (winnerOf(round.places()) === seat) counts.wins++;
}

const perThousand = (count) => (1000 * count) / counts.pieces;
report('Budget', nodes, 'nodes a piece');
report(`Rounds won at equal speed, of ${rounds}`, (100 * counts.wins) / rounds, '%', { atLeast: 65 });
report('Attack per piece', counts.attack / counts.pieces);
report('Clears by a spin of another piece than the T', perThousand(counts.otherSpins), 'per 1,000 pieces');
report('Attacks of 2 or more, from combo 2 on', perThousand(counts.combos), 'per 1,000 pieces');
report('Surges', perThousand(counts.surges), 'per 1,000 pieces');
