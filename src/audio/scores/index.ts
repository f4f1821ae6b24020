import type { Score } from '../music/score.ts';
import type { Track } from '../names.ts';

/** Each score is a download of its own, which starts when its world is first wanted. */
export const SCORES: Record<Track, () => Promise<{ score: Score }>> = {
  afterglow: () => import('./afterglow.ts'),
  voltage: () => import('./voltage.ts'),
  undertow: () => import('./undertow.ts'),
  polaris: () => import('./polaris.ts'),
  crucible: () => import('./crucible.ts'),
  lantern: () => import('./lantern.ts'),
  petrichor: () => import('./petrichor.ts'),
  parallax: () => import('./parallax.ts'),
  hanami: () => import('./hanami.ts'),
  corona: () => import('./corona.ts'),
};
