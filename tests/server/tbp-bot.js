// An outside bot for tests, written from the protocol's text alone. It keeps its own board, so a wrong message
// soon makes it name an impossible move. Its argument names something that it does wrong at its third piece.
import { appendFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const [flaw, logFile] = process.argv.slice(2);
// biome-ignore format: a table
const AROUND_CENTRE = {
  I: [[-1, 0], [0, 0], [1, 0], [2, 0]],
  O: [[0, 0], [1, 0], [0, 1], [1, 1]],
  T: [[-1, 0], [0, 0], [1, 0], [0, 1]],
  L: [[-1, 0], [0, 0], [1, 0], [1, 1]],
  J: [[-1, 0], [0, 0], [1, 0], [-1, 1]],
  S: [[-1, 0], [0, 0], [0, 1], [1, 1]],
  Z: [[-1, 1], [0, 1], [0, 0], [1, 0]],
};
const TURNED = {
  north: ([x, y]) => [x, y],
  east: ([x, y]) => [y, -x],
  south: ([x, y]) => [-x, -y],
  west: ([x, y]) => [-y, x],
};
const cellsAt = ({ type, orientation, x, y }) =>
  AROUND_CENTRE[type].map(TURNED[orientation]).map(([dx, dy]) => [x + dx, y + dy]);
const send = (message) => console.log(JSON.stringify(message));

let state;
let played = 0;
let asked = 0;

function boardAfter(location) {
  const board = state.board.map((row) => [...row]);
  for (const [x, y] of cellsAt(location)) board[y][x] = location.type;
  const kept = board.filter((row) => row.includes(null));
  return [...kept, ...Array.from({ length: 40 - kept.length }, () => Array(10).fill(null))];
}

function costOf(board) {
  let cost = 0;
  for (let x = 0, last = null; x < 10; x++) {
    const height = board.findLastIndex((row) => row[x]) + 1;
    const holes = board.slice(0, height).filter((row) => !row[x]).length;
    cost += 3 * height + 8 * holes + Math.abs(height - (last ?? height));
    last = height;
  }
  return cost;
}

function bestMoves() {
  const fits = (location) => cellsAt(location).every(([x, y]) => state.board[y]?.[x] === null);
  const locations = [state.queue[0], state.hold ?? state.queue[1]].flatMap((type) =>
    Object.keys(TURNED).flatMap((orientation) =>
      Array.from({ length: 10 }, (_, x) => ({ type, orientation, x, y: 30 })).filter(fits),
    ),
  );
  for (const location of locations) while (fits({ ...location, y: location.y - 1 })) location.y--;
  return locations
    .map((location) => ({ location, spin: 'none', cost: costOf(boardAfter(location)) }))
    .sort((a, b) => a.cost - b.cost);
}

const floating = () => ({
  location: { type: state.queue[0], orientation: 'north', x: 4, y: 15 },
  spin: 'none',
});
const suggest = (moves) => send({ type: 'suggestion', moves, move_info: {} });
const FLAWS = {
  crash: () => process.exit(3),
  hang() {
    for (const until = Date.now() + 60_000; Date.now() < until; );
  },
  float: () => suggest([floating()]),
  cheat() {
    const type = [...'IOTLJSZ'].find((other) => ![state.hold, ...state.queue.slice(0, 2)].includes(other));
    state.queue[0] = state.hold = type;
    suggest(bestMoves());
  },
  babble: () => console.log('thinking...'),
  flood: () => process.stdout.write('x'.repeat(2 ** 21)),
  malformed: () => suggest([{ location: { type: 'T', orientation: 'up', x: 1, y: 1 } }]),
  resign: () => suggest([]),
  // These two are allowed.
  secondChoice: () => suggest([floating(), ...bestMoves()]),
  slowStart: () => suggest(asked++ % 2 ? bestMoves() : []),
};

const HANDLERS = {
  rules: () => send(flaw === 'refuse' ? { type: 'error', reason: 'unsupported_rules' } : { type: 'ready' }),
  start(message) {
    if (state) throw new Error('start without stop');
    state = message;
  },
  stop() {
    state = null;
  },
  suggest: () => (played >= 2 && FLAWS[flaw] ? FLAWS[flaw]() : suggest(bestMoves().slice(0, 1))),
  play({ move: { location } }) {
    played++;
    state.board = boardAfter(location);
    const falling = state.queue.shift();
    if (falling === location.type) return;
    if (!state.hold) state.queue.shift();
    state.hold = falling;
  },
  new_piece: ({ piece }) => state.queue.push(piece),
  quit: () => process.exit(0),
};

send({ type: 'a_later_extension' });
send({ type: 'info', name: 'Flatstack', version: '1', author: 'Stackglow', features: [] });
for await (const line of createInterface({ input: process.stdin })) {
  if (logFile) appendFileSync(logFile, `${JSON.stringify({ pid: process.pid, ...JSON.parse(line) })}\n`);
  HANDLERS[JSON.parse(line).type](JSON.parse(line));
}
