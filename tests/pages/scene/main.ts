import { apply } from '../../../src/game/index.ts';
import { DEFAULT_LOOK, Stage, THEMES, TitleView, WellsView } from '../../../src/scene/index.ts';
import { play, setUp } from '../../game/helpers.ts';

// The scene by itself, on a clock that the test turns.

const STACK = `
  J.........
  JJJ....OO.
  SZZ...LOO.
  SSZZ.TLLL.
  LSOOTTTJJ.
  IIIIZZSSJ.
  LLOOTZZSS.
  JJJTTTLLL.
  GGG.GGGGGG
  GGG.GGGGGG`;

const canvas = document.querySelector('canvas');
const stage = new Stage(canvas, DEFAULT_LOOK, new URLSearchParams(location.search).get('quality') ?? 'low');
const wells = new WellsView(stage);
const title = new TitleView(stage);
const copy = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
let now = 0;

function slotAt(id, x, y, cell, options) {
  const box = (left, width, height) => ({
    x: x + left * cell,
    y,
    width: width * cell,
    height: height * cell,
  });
  const panels = options.small ? {} : { hold: box(-6, 5, 4), next: box(10.7, 5, 16) };
  const game = setUp({ board: STACK, queue: 'TILSOZJ', hold: 'I', mode: 'versus', ...options.game });
  return { id, source: { game }, well: box(0, 10, 20), ...panels, ...options };
}

const scene = {
  stage,
  wells,
  title,
  canvas,
  themes: THEMES.map((theme) => theme.id),
  slots: [],

  look: (changes) => stage.setLook({ ...DEFAULT_LOOK, ...changes }),

  /** `large` wells side by side, and `small` ones in a grid on both sides of them. */
  arrange({ large = 1, small = 0, game = {} } = {}) {
    const cell = Math.floor(Math.min(innerHeight / 24, innerWidth / (large * 23 + (small ? 30 : 0))));
    const top = Math.round(innerHeight / 2 - cell * 9);
    const tiny = Math.min(innerHeight / 7 / 24, (innerWidth - large * 23 * cell) / 14 / 12.5);
    const column = (n) => (n < 7 ? n * 12.5 * tiny : innerWidth - (14 - n) * 12.5 * tiny) + tiny;
    scene.slots = [
      ...Array.from({ length: large }, (_, n) =>
        slotAt(n, innerWidth / 2 + ((n - (large - 1) / 2) * 23 - 5) * cell, top, cell, {
          lead: n === 0,
          game,
        }),
      ),
      ...Array.from({ length: small }, (_, n) =>
        slotAt(large + n, column(n % 14), (Math.floor(n / 14) * 24 + 3) * tiny, tiny, { small: true, game }),
      ),
    ];
    wells.arrange(scene.slots);
    stage.show(wells);
  },

  /** One well at rest, with nothing left of an earlier test. */
  async reset({ quality = 'low', look = {}, game = {} } = {}) {
    stage.show(null);
    await stage.setQuality(quality);
    scene.look(look);
    scene.arrange({ game });
    scene.step(250, 2);
  },

  play: (id, script) => wells.hear(id, play(scene.slots[id].source.game, script)),

  command(id, command) {
    const { game } = scene.slots[id].source;
    wells.hear(id, apply(game, { at: game.time, ...command }));
  },

  step(ms = 16, frames = 1) {
    for (let n = 0; n < frames; n++) {
      now += ms;
      stage.render(now);
    }
  },

  /** Draws a frame and returns the RGBA bytes of a rect of it. */
  read({ x, y, width, height } = { x: 0, y: 0, width: canvas.width, height: canvas.height }, ms = 0) {
    scene.step(ms);
    Object.assign(copy.canvas, { width, height });
    copy.drawImage(canvas, -x, -y);
    return copy.getImageData(0, 0, width, height).data;
  },

  /** The mean red, green, blue and alpha of a rect. */
  mean(rect, ms) {
    const bytes = scene.read(rect, ms);
    const sums = [0, 0, 0, 0];
    for (let i = 0; i < bytes.length; i++) sums[i % 4] += bytes[i];
    return sums.map((sum) => sum / (bytes.length / 4));
  },

  cellRect(id, column, row) {
    const { x, y, width } = scene.slots[id].well;
    const cell = width / 10;
    return {
      x: x + column * cell,
      y: y + (19 - row) * cell,
      width: Math.ceil(cell),
      height: Math.ceil(cell),
    };
  },
};

await stage.ready;
window.scene = scene;
