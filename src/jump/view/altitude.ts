/** The camera climbs at most twice this many points, past which 32-bit floats would begin to tremble. */
export const ALTITUDE_PERIOD = 50_000;

/** How many points above the world's floor the camera is, for a height in the run. */
export function altitudeOf(height: number): number {
  return height < ALTITUDE_PERIOD ? height : ALTITUDE_PERIOD + (height % ALTITUDE_PERIOD);
}
