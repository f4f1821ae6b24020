import { apply } from '../../../src/game/index.ts';
import { Autopilot, FIELD, JumpRun, JumpView } from '../../../src/jump/index.ts';
import {
  arenaStands,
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

  /** Takes a look, and waits until its world is on show. */
  async load(changes) {
    scene.look(changes);
    await stage.preload([]);
  },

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
    await scene.load(look);
    stage.settle();
    stage.rig.flyTo(REST);
    stage.restMood();
    stage.atmosphere.resetProgress();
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

  /** Paints a frame and returns the RGBA bytes of a rect of it. */
  read({ x, y, width, height } = { x: 0, y: 0, width: canvas.width, height: canvas.height }, ms = 0) {
    stage.settle();
    window.painting = true;
    scene.step(ms);
    window.painting = false;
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

  /** The mean colours of a grid over the whole picture, as one list of numbers. */
  thumbnail(ms = 0, columns = 16, rows = 10) {
    const bytes = scene.read(undefined, ms);
    const sums = new Array(columns * rows * 3).fill(0);
    for (let at = 0; at < bytes.length / 4; at++) {
      const column = Math.floor(((at % canvas.width) * columns) / canvas.width);
      const row = Math.floor((Math.floor(at / canvas.width) * rows) / canvas.height);
      for (let channel = 0; channel < 3; channel++)
        sums[(row * columns + column) * 3 + channel] += bytes[at * 4 + channel];
    }
    return sums.map((sum) => (sum * columns * rows * 4) / bytes.length);
  },

  /** Lets the autopilot climb to a height, and shows that run in the middle of the page. */
  jump(height) {
    const run = new JumpRun(1, false);
    const pilot = new Autopilot();
    while (run.world.score < height && !run.world.end) run.playTo(run.world.step + 1, pilot);
    const view = JumpView.of(stage);
    const scale = Math.min((innerWidth - 8) / FIELD.width, (innerHeight * 0.95) / FIELD.height);
    const size = { width: FIELD.width * scale, height: FIELD.height * scale };
    view.field = { x: (innerWidth - size.width) / 2, y: (innerHeight - size.height) / 2, ...size };
    view.show(run);
    return { run, pilot, view };
  },

  /** Each kind of view, by name. Call one after `reset`. */
  views: {
    title() {
      title.showPicture('IOT SZJ');
      stage.show(title);
    },
    wells: () => scene.arrange({ large: 2 }),
    jumpRooftops: () => void scene.jump(1300),
    jumpOrbit: () => void scene.jump(22_000),
    crowd: () => scene.arrange({ small: 98 }),
    arena(count = 99, featured = Math.floor(count / 3)) {
      const position = { board: STACK, queue: 'TILSOZJ', mode: 'versus' };
      const well = { x: 0, y: 0, width: 140, height: 280 };
      scene.slots = arenaStands(count).map((stand, id) => {
        return {
          id,
          source: { game: setUp(position) },
          well,
          stand,
          lead: id === featured,
          small: id !== featured,
        };
      });
      wells.arrange(scene.slots);
    },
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
