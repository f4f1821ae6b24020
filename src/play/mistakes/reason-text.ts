import type { Reason } from '../../coach/review/index.ts';
import type { PieceType } from '../../game/index.ts';
import { t as common } from '../../ui/text/common.ts';
import { t } from './text.ts';

/** What was wrong with placing a piece, in a sentence or two. */
export function explain({ kind, count = 0, clear }: Reason, piece: PieceType): string {
  return t(kind, { piece, count, clear: clear ? common(clear) : '' });
}

/** The same in two or three words. */
export function nameOf({ kind }: Reason): string {
  return t(`${kind}Name`);
}
