import { effect, signal } from '@preact/signals';
import { type Stage, themeOf } from '../scene/index.ts';
import type { Preferences } from './preferences.ts';

/** Keeps the stage and the style sheet in step with the settings. */
export function followLook(stage: Stage, preferences: Preferences): void {
  const query = matchMedia('(prefers-reduced-motion: reduce)');
  const reducedMotion = signal(query.matches);
  query.addEventListener('change', () => {
    reducedMotion.value = query.matches;
  });

  effect(() => {
    const { look, rules } = preferences.current.value;
    const { background = 'theme', camera = look.camera } = preferences.overrides.value;
    const theme = themeOf(preferences.theme.value);
    stage.setLook({ ...look, theme: theme.id, background, camera, reducedMotion: reducedMotion.value });

    const { style, dataset } = document.documentElement;
    dataset.theme = theme.id;
    dataset.background = background;
    style.setProperty('--accent', theme.accent);
    style.setProperty('--accent2', theme.accent2);
    style.setProperty('--caption-time', `${rules.captionTime}ms`);
    for (const [type, color] of Object.entries(look.colors)) style.setProperty(`--piece-${type}`, color);
  });

  effect(() => {
    const quality = preferences.quality.value;
    void stage.setQuality(quality === 'auto' ? stage.guessQuality() : quality);
  });
}
