import { apply } from '../../../src/game/index.ts';
import {
  DEFAULT_LOOK,
  ORBIT,
  REST,
  Stage,
  THEMES,
  TitleView,
  TOUR,
  WellsView,
} from '../../../src/scene/index.ts';
import { play, setUp } from '../../game/helpers.ts';
import { slotsFor } from './slots.ts';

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
const query = new URLSearchParams(location.search);
const firstLook = { ...DEFAULT_LOOK, theme: query.get('theme') ?? DEFAULT_LOOK.theme };
const stage = new Stage(canvas, firstLook, query.get('quality') ?? 'low');
const wells = new WellsView(stage);
const title = new TitleView(stage);
const copy = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
let now = 0;

const scene = {
  stage,
  wells,
  title,
  canvas,
  themes: THEMES.map((theme) => theme.id),
  shots: { REST, TOUR, ORBIT },
  slots: [],

  look: (changes) => stage.setLook({ ...DEFAULT_LOOK, ...changes }),

  arrange({ large = 1, small = 0, game = {} } = {}) {
    const position = { board: STACK, queue: 'TILSOZJ', hold: 'I', mode: 'versus', ...game };
    scene.slots = slotsFor(large, small, () => setUp(position));
    wells.arrange(scene.slots);
    stage.show(wells);
  },

  /** One well at rest, with nothing left of an earlier test. */
  async reset({ quality = 'low', look = {}, game = {} } = {}) {
    stage.show(null);
    await stage.setQuality(quality);
    scene.look(look);
    await stage.preload([]);
    stage.settle();
    stage.rig.flyTo(REST);
    stage.restMood();
    scene.arrange({ game });
    scene.step(250, 2);
  },

  play: (id, script) => wells.handleEvents(id, play(scene.slots[id].source.game, script)),

  command(id, command) {
    const { game } = scene.slots[id].source;
    wells.handleEvents(id, apply(game, { at: game.time, ...command }));
  },

  step(ms = 16, frames = 1) {
    for (let n = 0; n < frames; n++) {
      now += ms;
      stage.render(now);
    }
  },

  /** Draws a frame and returns the RGBA bytes of a rect of it. */
  read({ x, y, width, height } = { x: 0, y: 0, width: canvas.width, height: canvas.height }, ms = 0) {
    stage.settle();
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
