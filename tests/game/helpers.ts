import { advance, apply, createGame, RULE_SETS } from '../../src/game/index.ts';

/** A started game. `board` is a picture with the top row first; gravity is off unless asked for. */
export function setUp({ board = '', queue = '', hold = null, rules = 'modern', ...setup } = {}) {
  const game = createGame({
    mode: 'marathon',
    seed: 1,
    gravity: false,
    rules: typeof rules === 'string' ? RULE_SETS[rules] : { ...RULE_SETS.modern, ...rules },
    position: { board: board.split(/\s+/).filter(Boolean), queue, hold },
    ...setup,
  });
  advance(game, 0);
  return game;
}

/** Plays words such as `cw left*3 +500 hard`, where `+500` waits that many milliseconds. Returns the events. */
export function play(game, script) {
  const events = [];
  for (const word of script.split(/\s+/).filter(Boolean)) {
    const [type, times = 1] = word.split('*');
    for (let n = 0; n < Number(times); n++) {
      if (type.startsWith('+')) advance(game, game.time + Number(type), events);
      else apply(game, { type, at: game.time, repeat: false }, events);
    }
  }
  return events;
}

export const locks = (events) => events.filter((event) => event.type === 'lock');
