// A colour is the number 0xrrggbb, in sRGB.

export const WHITE = 0xffffff;
export const ALARM = 0xff293d;
export const AMBER = 0xffb52e;
export const GOLD = 0xffd45e;
export const SLATE = 0x596074;

export function parseColor(text: string): number {
  if (!/^#[\da-f]{6}$/i.test(text)) throw new RangeError(`"${text}" is not a colour of the form #rrggbb`);
  return Number.parseInt(text.slice(1), 16);
}

export function rgbOf(color: number): [number, number, number] {
  return [(color >> 16) / 255, ((color >> 8) & 255) / 255, (color & 255) / 255];
}

export function mixColors(from: number, to: number, share: number): number {
  let mixed = 0;
  for (let shift = 0; shift <= 16; shift += 8) {
    const start = (from >> shift) & 255;
    mixed |= Math.round(start + (((to >> shift) & 255) - start) * share) << shift;
  }
  return mixed;
}
