import type { Grade } from '../../../coach/review/index.ts';

/** A grade has a sign as well as a colour. They are the signs of chess, and a star and a tick. */
export const SIGNS: Record<Grade, string> = {
  best: '★',
  good: '✓',
  inaccuracy: '?!',
  mistake: '?',
  blunder: '??',
};

export function GradeMark({ grade }: { grade: Grade }) {
  return (
    <i class="grade-mark" data-grade={grade} aria-hidden="true">
      {SIGNS[grade]}
    </i>
  );
}
