import themes from '../../assets/themes.json' with { type: 'json' };

export interface Theme {
  /** It is also the name of its folder in `worlds/`. */
  id: string;
  name: { en: string; zh: string };
  /** The name of its cubes' material. */
  material: { en: string; zh: string };
  accent: string;
  accent2: string;
  /** The sky's darkest colour. */
  sky: string;
  /** Specks in the air. `wind` and `rise` are in screens a second, and `share` is how many show, 0 to 1. */
  motes: { color: string; wind: number; rise: number; size: number; stretch: number; share: number };
  /** The light on the cubes. It comes from above, and from the left (-1) to the right (1). */
  light: { color: string; side: number };
  /** The name of a score in `src/audio/scores`. */
  music: string;
}

/** In the order of the number keys. */
export const THEMES = themes as readonly Theme[];

/** An unknown id gives the first theme. */
export function themeOf(id: string): Theme {
  return THEMES.find((theme) => theme.id === id) ?? THEMES[0];
}
