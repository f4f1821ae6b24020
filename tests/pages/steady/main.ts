import { apply, createGame, RULE_SETS } from '../../../src/game/index.ts';
import { Autopilot, JumpRun, JumpView, STEPS_A_SECOND } from '../../../src/jump/index.ts';
import { DEFAULT_LOOK, Stage, WellsView } from '../../../src/scene/index.ts';
import { slotsFor } from '../scene/slots.ts';

// Play that goes on for ever at 60 frames a second of game time, as fast as the page can prepare its frames.

const FRAME_MS = 1000 / 60;
/** About three pieces a second. */
const FRAMES_A_MOVE = 5;

// Everything runs but the painting, which takes a software renderer a hundred times as long.
for (const name of ['clear', 'drawArrays', 'drawElements', 'drawElementsInstanced', 'blitFramebuffer']) {
  WebGL2RenderingContext.prototype[name] = () => {};
}

const stage = new Stage(document.querySelector('canvas'), DEFAULT_LOOK, 'low');
let frame = 0;
let now = 0;
/** `play` moves the game on by a frame, and `hear` tells the view of its events. */
let show = null;

/** Each well plays `moves` from its own place in them, and attacks its neighbour's meter. */
function playWells({ large, small, setup, moves }) {
  const wells = new WellsView(stage);
  // Garbage that never rises leaves the planned moves good.
  const rules = { ...RULE_SETS.modern, garbageDelay: 1e8 };
  const newGame = () => createGame({ ...setup, rules, gravity: false });
  const slots = slotsFor(large, small, newGame);
  const players = slots.map(({ id, source }) => ({ id, source, played: 0, events: [] }));
  const move = (player) => {
    if (player.played % moves.length === 0) player.source.game = newGame();
    const { game } = player.source;
    const type = moves[player.played++ % moves.length];
    apply(game, { type, at: game.time + 80, repeat: false }, player.events);
    if (slots.length === 1 || player.played % 50 > 0) return;
    const from = (player.id + 1) % slots.length;
    apply(game, { type: 'garbage', at: game.time, rows: 2, hole: 0, from, seen: 1e6 }, player.events);
  };
  for (const player of players) for (let n = 0; n <= player.id * 7; n++) move(player);
  wells.arrange(slots);
  stage.show(wells);
  const play = () => {
    for (const player of players) {
      player.events.length = 0;
      if ((frame + player.id) % FRAMES_A_MOVE === 0) move(player);
    }
  };
  const hear = () => {
    for (let n = 0; n < players.length; n++) wells.handleEvents(n, players[n].events);
  };
  return { play, hear };
}

function playJump() {
  const view = JumpView.of(stage);
  const run = new JumpRun(1, false);
  const pilot = new Autopilot();
  view.show(run);
  Object.assign(view, { field: { x: 200.5, y: 10.5, width: 240.5, height: 380.5 }, moving: true });
  const play = () => {
    run.events.length = 0;
    run.playTo(Math.ceil((frame * STEPS_A_SECOND) / 60), pilot);
    view.follow(0.5);
  };
  const hear = () => {
    for (let n = 0; n < run.events.length; n++) view.effects.hear(run.events[n]);
  };
  return { play, hear };
}

// As listeners these are never inlined into the loop, so a profile finds them by name.
addEventListener('hear', function hearEvents() {
  show.hear();
});
addEventListener('draw', function drawFrame() {
  stage.render(now);
});

window.steady = {
  async start({ quality, wells }) {
    show = wells ? playWells(wells) : playJump();
    await stage.setQuality(quality);
  },

  async run(frames) {
    for (let n = 0; n < frames; n++) {
      now = ++frame * FRAME_MS;
      stage.mood.beat = now / 600;
      show.play();
      dispatchEvent(new Event('hear'));
      dispatchEvent(new Event('draw'));
      if (n % 10 === 0) await new Promise((done) => setTimeout(done));
    }
  },
};
