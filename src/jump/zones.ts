/** The layers of the sky, from the ground up. */
export const ZONES = [
  { name: 'rooftops', from: 0 },
  { name: 'clouds', from: 2000 },
  { name: 'storm', from: 6000 },
  { name: 'lights', from: 11_000 },
  { name: 'orbit', from: 18_000 },
  { name: 'beyond', from: 30_000 },
] as const;

/** The index in `ZONES` of the zone at a height. */
export function zoneAt(height: number): number {
  let zone = 0;
  while (zone + 1 < ZONES.length && height >= ZONES[zone + 1].from) zone++;
  return zone;
}
