import { createRandom, randomFraction } from '../../game/index.ts';

/** Gives white noise from -1 to 1. It is seeded, so that an instrument renders the same on every visit. */
export function createNoise(): () => number {
  const random = createRandom(1);
  return () => 2 * randomFraction(random) - 1;
}
