// Small replays in TETR.IO's formats. A script is a list of `frame:key` taps, or `from-to:key` for a held key.

const KEYS = {
  left: 'moveLeft',
  right: 'moveRight',
  soft: 'softDrop',
  hard: 'hardDrop',
  hold: 'hold',
  cw: 'rotateCW',
  ccw: 'rotateCCW',
  half: 'rotate180',
};

export const INSTANT = { arr: 0, das: 6, dcd: 0, sdf: 41, safelock: true, cancel: false };

export function keys(script) {
  const event = (type, time, key) => ({
    frame: Math.floor(time),
    type,
    data: { key: KEYS[key], subframe: Math.round((time % 1) * 10) / 10 },
  });
  return (script.match(/\S+/g) ?? []).flatMap((step) => {
    const [times, key] = step.split(':');
    const [from, to = from] = times.split('-').map(Number);
    return [event('keydown', from, key), event('keyup', to, key)];
  });
}

/** An attack from the well `gameid`, which arrives and is confirmed in `frame`. */
export function attack(frame, amt, more = {}) {
  const data = { type: 'garbage', amt, gameid: 2, frame, iid: 1, ackiid: 0, ...more };
  return ['interaction', 'interaction_confirm'].map((type) => ({ frame, type: 'ige', data: { type, data } }));
}

const timeOf = ({ frame, data }) => frame + (data.subframe ?? 0);

export function game({ events = [], pieces = 0, lines = 0, frames = 300, end = 'clear', ...options }) {
  return {
    frames,
    events: events.toSorted((a, b) => timeOf(a) - timeOf(b)),
    options: { version: 19, seed: 1, allow180: true, handling: INSTANT, ...options },
    results: { stats: { piecesplaced: pieces, lines }, gameoverreason: end },
  };
}

export const soloFile = (well) => ({ users: [{ username: 'ada' }], replay: game(well) });

export function olderSoloFile(well) {
  const { frames, events, options, results } = game({ version: 15, ...well });
  const first = { frame: 0, type: 'full', data: { options } };
  const last = { frame: frames, type: 'end', data: { reason: results.gameoverreason } };
  return {
    user: { username: 'ada' },
    endcontext: results.stats,
    data: { frames, events: [first, ...events, last] },
  };
}

/** Each round maps the players' names to their wells. A well that has an `end` was lost. */
export function matchFile(...rounds) {
  const wellsOf = (round) =>
    Object.entries(round).map(([username, well], n) => ({
      id: `id of ${username}`,
      username,
      alive: !well.end,
      replay: game({ gameid: n + 1, ...well }),
    }));
  return { ts: '2026-01-02T03:04:05.000Z', replay: { rounds: rounds.map(wellsOf) } };
}

export const bytesOf = (file) => Buffer.from(JSON.stringify(file));

/** This seed deals J, L, S, Z, I, T, O. */
export const SEED = 1364665811;

/** The J and the L go to the walls, the S and the Z onto them, and the I completes the bottom row. */
export const SINGLE = {
  seed: SEED,
  events: keys('10-18:left 20:hard 30-38:right 40:hard 50-58:left 60:hard 70-78:right 80:hard 100:hard'),
  pieces: 5,
  lines: 1,
};
