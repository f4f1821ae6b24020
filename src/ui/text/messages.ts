import { FormatError } from '../../game/index.ts';
import { defineText } from './table.ts';

const english = {
  noWebGL: 'Stackglow needs WebGL 2',
  noWebGLHelp:
    'This browser has no WebGL 2, or has it turned off. Turn on hardware acceleration in its settings, or use a current Chrome, Edge, Firefox or Safari.',
  badOption: 'The link’s option {name}={value} is not valid, so the default is used. Allowed: {allowed}.',
  allowedRange: 'a whole number from {min} to {max}',
  allowedQueue: 'up to {max} of the letters I, O, T, S, Z, J, L',
  allowedFumen: 'a fumen that starts with v115@ ({cause})',
  badRoute: 'There is no page “{route}”. This is the menu.',
  screenFailed: 'That screen could not be loaded. Check the connection and reload the page.',
  soundLocked: 'Press a key or tap the screen to turn sound on',
  soundFailed: 'Sound could not start. The game plays on without it.',
  ownSoundFailed: 'Your sound file {name} cannot be played, so the built-in sound is used.',
  noFullscreen: 'This browser does not allow fullscreen here.',
  padConnected: 'Pad {number} connected',
  padDisconnected: 'Pad {number} disconnected',
  theme: 'Theme: {name}',

  storage_damaged:
    'Some saved data was damaged. It has been set aside, not deleted, and the game started without it.',
  storage_newer:
    'Some saved data comes from a newer Stackglow. It is left untouched, and changes to it are not saved.',
  storage_full:
    'The browser’s storage is full, so that was not saved. You can play on, and save replays as files.',
  storage_blocked: 'The browser blocks storage, so settings and records will not be kept. You can play on.',

  cannotOpen: 'Cannot open {name}. {cause}',
  theLink: 'the link',
  theReplay: 'the replay',
  theFumen: 'the fumen',
  noSuchReplay: 'This browser does not have it.',
  copied: 'Copied to the clipboard',
  copySecretFailed: 'The browser would not copy. The link is not shown, because it holds the room code.',
  copyFailed: 'The browser would not copy. Copy this by hand: {text}',
  fault_empty: '{detail}.',
  fault_tooLarge: '{detail}.',
  fault_truncated: '{detail}.',
  fault_wrongKind: '{detail}.',
  fault_unsupported: '{detail}.',
  fault_newer: '{detail}.',
  fault_invalid: '{detail}.',
  fault_altered: '{detail}.',
  fault_endless: '{detail}.',

  nameStarts: 'Swift Neon Lucky Calm Bold Lunar Amber Nimble Cosmic Velvet Polar Merry',
  nameEnds: 'Otter Falcon Panda Comet Lynx Koi Gecko Heron Fox Moth Yak Wren',
  madeUpName: '{start} {end}',
  exportAdvice:
    'This browser has not promised to keep the game’s data, and Safari erases it after seven days without a visit. Export your records, player and settings now and then.',
};

export const t = defineText(english, { zh: () => import('./messages.zh.ts') });

/** Why something could not be read, in the player's language. */
export function causeOf(error: unknown): string {
  if (error instanceof FormatError) return t(`fault_${error.fault}`, { detail: error.message });
  return error instanceof Error ? error.message : String(error);
}
