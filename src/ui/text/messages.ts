import { FormatError } from '../../game/index.ts';
import { defineText } from './table.ts';

export const t = defineText({
  noWebGL: ['Stackglow needs WebGL 2', 'Stackglow 需要 WebGL 2'],
  noWebGLHelp: [
    'This browser has no WebGL 2, or has it turned off. Turn on hardware acceleration in its settings, or use a current Chrome, Edge, Firefox or Safari.',
    '此浏览器不支持或已关闭 WebGL 2。请在设置中开启硬件加速，或使用新版 Chrome、Edge、Firefox 或 Safari。',
  ],
  badOption: [
    'The link’s option {name}={value} is not valid, so the default is used. Allowed: {allowed}.',
    '链接选项 {name}={value} 无效，已改用默认值。可用值：{allowed}。',
  ],
  allowedRange: ['a whole number from {least} to {most}', '{least} 到 {most} 的整数'],
  allowedQueue: [
    'up to {most} of the letters I, O, T, S, Z, J, L',
    '最多 {most} 个字母，取自 I、O、T、S、Z、J、L',
  ],
  allowedFumen: ['a fumen that starts with v115@ ({cause})', '以 v115@ 开头的 fumen（{cause}）'],
  badRoute: ['There is no page “{route}”. This is the menu.', '没有“{route}”这个页面，已回到菜单。'],
  screenFailed: [
    'That screen could not be loaded. Check the connection and reload the page.',
    '无法加载该页面。请检查网络连接并刷新。',
  ],
  soundLocked: ['Press a key or tap the screen to turn sound on', '按任意键或点按屏幕以开启声音'],
  soundFailed: ['Sound could not start. The game plays on without it.', '声音无法启动，游戏将静音继续。'],
  ownSoundFailed: [
    'Your sound file {name} cannot be played, so the built-in sound is used.',
    '无法播放你的音频文件 {name}，已改用内置声音。',
  ],
  noFullscreen: ['This browser does not allow fullscreen here.', '此浏览器不允许在这里全屏。'],
  padConnected: ['Pad {number} connected', '手柄 {number} 已连接'],
  padDisconnected: ['Pad {number} disconnected', '手柄 {number} 已断开'],
  theme: ['Theme: {name}', '主题：{name}'],

  storage_damaged: [
    'Some saved data was damaged. It has been set aside, not deleted, and the game started without it.',
    '部分存档已损坏。它已被另行保留而未删除，游戏已在没有它的情况下启动。',
  ],
  storage_newer: [
    'Some saved data comes from a newer Stackglow. It is left untouched, and changes to it are not saved.',
    '部分存档来自更新版本的 Stackglow。它保持原样，对它的更改不会保存。',
  ],
  storage_full: [
    'The browser’s storage is full, so that was not saved. You can play on, and save replays as files.',
    '浏览器存储已满，未能保存。你可以继续游戏，并将回放保存为文件。',
  ],
  storage_blocked: [
    'The browser blocks storage, so settings and records will not be kept. You can play on.',
    '浏览器禁止了存储，设置和记录不会保留。你可以继续游戏。',
  ],

  cannotOpen: ['Cannot open {name}. {cause}', '无法打开{name}。{cause}'],
  theLink: ['the link', '链接'],
  theReplay: ['the replay', '回放'],
  theFumen: ['the fumen', ' fumen 代码'],
  noSuchReplay: ['This browser does not have it.', '此浏览器中没有这个回放。'],
  copied: ['Copied to the clipboard', '已复制到剪贴板'],
  copyFailed: [
    'The browser would not copy. Copy this by hand: {text}',
    '浏览器不允许复制，请手动复制：{text}',
  ],
  fault_empty: ['{detail}.', '内容为空。'],
  fault_tooLarge: ['{detail}.', '内容超出了大小限制（{detail}）。'],
  fault_truncated: ['{detail}.', '内容不完整，已被截断。'],
  fault_wrongKind: ['{detail}.', '内容不是所需的类型（{detail}）。'],
  fault_newer: ['{detail}.', '它来自更新版本的 Stackglow。'],
  fault_invalid: ['{detail}.', '内容含有无效的值（{detail}）。'],
  fault_altered: ['{detail}.', '内容已被修改或损坏。'],
  fault_endless: ['{detail}.', '回放超出了长度限制（{detail}）。'],
});

/** Why something could not be read, in the player's language. */
export function causeOf(error: unknown): string {
  if (error instanceof FormatError) return t(`fault_${error.fault}`, { detail: error.message });
  return error instanceof Error ? error.message : String(error);
}
