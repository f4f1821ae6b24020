/** The layers of the sky, from the ground up. `low` and `high` colour it at the field's bottom and top. */
export const ZONES = [
  { name: 'rooftops', from: 0, low: 0x6b2a5e, high: 0x121543 },
  { name: 'clouds', from: 2000, low: 0x24558f, high: 0x0d1c4a },
  { name: 'storm', from: 6000, low: 0x2e2a55, high: 0x0b0c20 },
  { name: 'lights', from: 11_000, low: 0x06343f, high: 0x040a22 },
  { name: 'orbit', from: 18_000, low: 0x081a45, high: 0x02030d },
  { name: 'beyond', from: 30_000, low: 0x23083a, high: 0x05020f },
] as const;

/** The place in `ZONES` of a height. */
export function zoneAt(height: number): number {
  let zone = 0;
  while (zone + 1 < ZONES.length && height >= ZONES[zone + 1].from) zone++;
  return zone;
}
