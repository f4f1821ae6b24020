import type { Action } from '../input/index.ts';

/** Our action for each of a `.ttc` file's. Its one 180° turn goes the same way as our clockwise one. */
export const TTC_ACTIONS = {
  moveLeft: 'left',
  moveRight: 'right',
  softDrop: 'soft',
  hardDrop: 'hard',
  rotateCW: 'cw',
  rotateCCW: 'ccw',
  rotate180: 'cw180',
  hold: 'hold',
  retry: 'restart',
  exit: 'menu',
} satisfies Record<string, Action>;

/** The keys that a file means when its `style` names a preset. */
export const TTC_PRESETS = new Map<string, Record<keyof typeof TTC_ACTIONS, string[]>>([
  [
    'guideline',
    {
      moveLeft: ['ARROWLEFT', 'NUMPAD4'],
      moveRight: ['ARROWRIGHT', 'NUMPAD6'],
      softDrop: ['ARROWDOWN', 'NUMPAD2'],
      hardDrop: ['SPACE', 'NUMPAD8'],
      rotateCW: ['ARROWUP', 'KEYX', 'NUMPAD1', 'NUMPAD5', 'NUMPAD9'],
      rotateCCW: ['KEYZ', 'CONTROL', 'NUMPAD3', 'NUMPAD7'],
      rotate180: ['KEYA'],
      hold: ['KEYC', 'SHIFT', 'NUMPAD0'],
      retry: ['KEYR'],
      exit: ['ESCAPE'],
    },
  ],
  [
    'wasd',
    {
      moveLeft: ['KEYA', 'NUMPAD4'],
      moveRight: ['KEYD', 'NUMPAD6'],
      softDrop: ['KEYW', 'NUMPAD8'],
      hardDrop: ['KEYS', 'NUMPAD5'],
      rotateCW: ['ARROWRIGHT', 'NUMPAD9'],
      rotateCCW: ['ARROWLEFT', 'NUMPAD7'],
      rotate180: ['ARROWUP', 'NUMPAD2'],
      hold: ['SHIFT', 'NUMPADENTER'],
      retry: ['KEYR'],
      exit: ['ESCAPE'],
    },
  ],
]);

const prefixed = (prefix: string, names: string) => names.split(' ').map((name) => prefix + name);
const MODIFIERS = ['Shift', 'Control', 'Alt', 'Meta'];

const CODES = [
  ...prefixed('Key', 'A B C D E F G H I J K L M N O P Q R S T U V W X Y Z'),
  ...prefixed('Digit', '0 1 2 3 4 5 6 7 8 9'),
  ...prefixed('Numpad', '0 1 2 3 4 5 6 7 8 9 Add Subtract Multiply Divide Decimal Comma Equal Enter'),
  ...prefixed('Arrow', 'Left Right Up Down'),
  ...prefixed('Intl', 'Backslash Ro Yen'),
  ...Array.from({ length: 24 }, (_, n) => `F${n + 1}`),
  ...MODIFIERS.flatMap((modifier) => prefixed(modifier, 'Left Right')),
  ...prefixed('', 'Space Enter Escape Tab Backspace CapsLock NumLock ScrollLock Pause ContextMenu'),
  ...prefixed('', 'Insert Delete Home End PageUp PageDown Convert NonConvert KanaMode Lang1 Lang2'),
  ...prefixed(
    '',
    'Backquote Minus Equal BracketLeft BracketRight Backslash Semicolon Quote Comma Period Slash',
  ),
];

/** The `code`s that each upper-cased key name stands for. A modifier without a side means both of its keys. */
export const KEY_CODES = new Map([
  ...CODES.map((code): [string, string[]] => [code.toUpperCase(), [code]]),
  ...MODIFIERS.map((name): [string, string[]] => [name.toUpperCase(), prefixed(name, 'Left Right')]),
]);
