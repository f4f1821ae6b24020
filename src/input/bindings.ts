import { TURNS } from '../game/index.ts';

export const PLAY_ACTIONS = ['left', 'right', 'soft', 'hard', ...TURNS, 'hold'] as const;
export const ACTIONS = [...PLAY_ACTIONS, 'pause', 'restart', 'menu'] as const;
export type PlayAction = (typeof PLAY_ACTIONS)[number];
export type Action = (typeof ACTIONS)[number];

/** The controls of each action: a key's `code`, or a pad control as `pad-reader.ts` names it. */
export type Bindings = Record<Action, string[]>;

export const MAX_CONTROLS_PER_ACTION = 6;

const SYSTEM_KEYS = { pause: ['KeyP'], restart: ['KeyR'], menu: ['Escape'] };
const ARROWS = { left: ['ArrowLeft'], right: ['ArrowRight'], soft: ['ArrowDown'] };

export const KEY_PRESETS = {
  standard: {
    ...ARROWS,
    hard: ['Space'],
    cw: ['KeyX', 'ArrowUp'],
    ccw: ['KeyZ'],
    cw180: ['KeyS'],
    ccw180: ['KeyA'],
    hold: ['KeyC'],
    ...SYSTEM_KEYS,
  },
  fourKey: {
    ...ARROWS,
    hard: ['ArrowUp'],
    cw: ['KeyV'],
    ccw: ['KeyZ'],
    cw180: ['KeyC'],
    ccw180: ['KeyX'],
    hold: ['ShiftLeft', 'ShiftRight'],
    ...SYSTEM_KEYS,
  },
} satisfies Record<string, Bindings>;

/** Two players at one keyboard. */
export const SPLIT_KEYS = {
  left: {
    left: ['KeyA'],
    right: ['KeyD'],
    soft: ['KeyS'],
    hard: ['KeyW'],
    cw: ['KeyV'],
    ccw: ['KeyC'],
    cw180: ['KeyB'],
    ccw180: ['KeyX'],
    hold: ['KeyQ'],
    ...SYSTEM_KEYS,
  },
  right: {
    ...ARROWS,
    hard: ['ArrowUp'],
    cw: ['Period'],
    ccw: ['Comma'],
    cw180: ['Slash'],
    ccw180: ['KeyM'],
    hold: ['KeyL'],
    ...SYSTEM_KEYS,
  },
} satisfies Record<string, Bindings>;

/** The usual ways in which pads and arcade encoders report a direction. */
export const PAD_DIRECTIONS = {
  left: ['button14', 'axis0-', 'axis6-', 'hatLeft'],
  right: ['button15', 'axis0+', 'axis6+', 'hatRight'],
  down: ['button13', 'axis1+', 'axis7+', 'hatDown'],
  up: ['button12', 'axis1-', 'axis7-', 'hatUp'],
};

export const PAD_PRESET: Bindings = {
  left: PAD_DIRECTIONS.left,
  right: PAD_DIRECTIONS.right,
  soft: PAD_DIRECTIONS.down,
  // The stick is left out: it brushes "up" too easily for a move that cannot be taken back.
  hard: ['button3', 'button12', 'axis7-', 'hatUp'],
  cw: ['button1'],
  ccw: ['button0'],
  cw180: ['button2'],
  ccw180: [],
  hold: ['button4', 'button5'],
  pause: ['button9'],
  restart: ['button8'],
  menu: [],
};

export function actionOf(bindings: Bindings, control: string): Action | undefined {
  return ACTIONS.find((action) => bindings[action].includes(control));
}

export function isPlayAction(action: Action): action is PlayAction {
  return PLAY_ACTIONS.some((other) => other === action);
}

/** Puts `control` in a slot of `action`. If it was bound already, it swaps places with that slot's control. */
export function bind(bindings: Bindings, action: Action, slot: number, control: string): Bindings {
  const displaced = bindings[action].slice(slot, slot + 1);
  const next = { ...bindings };
  for (const other of ACTIONS) {
    const controls = bindings[other].map((bound) => (bound === control ? displaced : [bound]));
    if (other === action) controls[slot] = [control];
    next[other] = controls.flat();
  }
  return next;
}

export function unbind(bindings: Bindings, action: Action, slot: number): Bindings {
  return { ...bindings, [action]: bindings[action].toSpliced(slot, 1) };
}

/** The actions that a change of bindings leaves without any control. */
export function leftUnbound(before: Bindings, after: Bindings): Action[] {
  return ACTIONS.filter((action) => before[action].length > 0 && after[action].length === 0);
}
