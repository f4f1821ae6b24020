import { Engine } from '../../../src/audio/engine.ts';

/** The rate for which ITU-R BS.1770 gives its filters. */
export const RATE = 48_000;
export const TICKS_A_SECOND = 4;

export const choose = (track, more) => ({ track, isOn: true, plainEffects: false, ...more });

/**
 * Renders the real engine offline. `onTick(engine, controls, seconds)` runs four times for each second of
 * sound. With `busy` among the controls there is no reverb.
 */
export async function record(seconds, asked = {}, onTick = () => {}) {
  const context = new OfflineAudioContext(2, Math.ceil(seconds * RATE), RATE);
  const controls = {
    busy: false,
    volumes: { master: 1, music: 1, effects: 1 },
    music: null,
    override: null,
    preload: null,
    mood: { level: 1, danger: 0, scene: 'play' },
    replacements: new Map(),
    customEffects: new Set(),
    ...asked,
  };
  const errors = [];
  const engine = new Engine(context, controls, (error) => errors.push(error));
  await engine.prepareEssentials();
  engine.update(false);
  await engine.loader.settled();
  engine.update(true);
  for (let tick = 0; tick < Math.floor(seconds * TICKS_A_SECOND); tick++) {
    context.suspend(tick / TICKS_A_SECOND).then(async () => {
      try {
        onTick(engine, controls, tick / TICKS_A_SECOND);
        engine.update(true);
        await engine.loader.settled();
      } catch (error) {
        errors.push(error);
      }
      context.resume();
    });
  }
  const buffer = await context.startRendering();
  if (errors.length > 0) throw errors[0];
  return buffer;
}
