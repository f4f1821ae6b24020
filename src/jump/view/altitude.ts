/** The camera climbs at most twice this many points. Higher up, 32-bit floats are too coarse, and the picture would jitter. */
export const ALTITUDE_PERIOD = 50_000;

/** How many points above the world's floor the camera is, for a height in the run. */
export function altitudeOf(height: number): number {
  return height < ALTITUDE_PERIOD ? height : ALTITUDE_PERIOD + (height % ALTITUDE_PERIOD);
}
