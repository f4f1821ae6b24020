import { effect, type ReadonlySignal, signal } from '@preact/signals';
import { type Stage, THEMES, themeOf } from '../scene/index.ts';
import type { Phase } from './activity.ts';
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

const PRELOAD_EVERY_MS = 2500;

/**
 * No shader is linked during play, so a theme key there shows only the sky of a world that is not ready.
 * To make that rare, the other worlds are prepared one at a time while a menu is open. Without a GPU,
 * each would freeze the menu for seconds, so there they wait until they are chosen.
 */
export function preloadWorldsInMenus(stage: Stage, phase: ReadonlySignal<Phase>): void {
  if (stage.software) return;
  setInterval(() => {
    if (phase.peek() !== 'menu' || document.hidden || stage.overlay) return;
    const next = THEMES.find(({ id }) => !stage.hasPreloaded(id));
    if (next) void stage.preload([next.id]);
  }, PRELOAD_EVERY_MS);
}
