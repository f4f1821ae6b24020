export * from './bindings.ts';
export * from './clock.ts';
export * from './controller.ts';
export * from './gestures.ts';
export * from './keyboard.ts';
export { keyLabel, padLabel, readLayout } from './labels.ts';
export * from './pads.ts';
export * from './player.ts';
export * from './press.ts';
