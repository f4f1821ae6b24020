import { type ClearChance, clearSizes, MAX_CLEAR_ROWS, pictureOf } from '../../coach/solver/index.ts';
import { CellMarks } from '../../play/exercises/places.tsx';
import { clamp } from '../../ui/clamp.ts';
import { t as common } from '../../ui/text/common.ts';
import type { Finding } from './clear-finder.ts';
import { t } from './text.ts';

/** A share of fewer orders than this says too little, unless they are all that there are. */
const SMALLEST_SAMPLE = 30;

function Chance({ chance: { rows, orders, tried, solvable } }: { chance: ClearChance }) {
  if (orders === 1 || tried < Math.min(orders, SMALLEST_SAMPLE)) return null;
  // Only a certainty shows as 0 or 100.
  const share = (100 * solvable) / tried;
  const percent = share % 100 === 0 ? share : clamp(Math.round(share), 1, 99);
  return (
    <span data-stat="clear-chance" data-value={percent}>
      {t(tried < orders ? 'chanceAbout' : 'chance', { percent, rows })}
    </span>
  );
}

function verdictOf({ clear, gaveUp, masks }: Finding): string {
  if (clear) return t(clear.steps[0].holds ? 'clearByHold' : 'clearIn', { count: clear.steps.length });
  if (gaveUp) return t('noClearFound');
  if (masks.length > MAX_CLEAR_ROWS) return t('tooTallToClear', { rows: MAX_CLEAR_ROWS });
  return t(clearSizes({ masks }).length > 0 ? 'noClear' : 'unevenGaps');
}

/** Lies over the well: the pieces of a perfect clear on their cells, and above them a line about it. */
export function ClearNote({ finding }: { finding: Finding | null }) {
  const clear = finding?.clear;
  return (
    <>
      {clear && <CellMarks marks={pictureOf(finding.masks, clear)} />}
      <p
        class="clear-note"
        data-stat="clear-pieces"
        data-value={finding ? (clear?.steps.length ?? 0) : undefined}
      >
        <small>{common('perfect')}</small>
        <strong>{finding ? verdictOf(finding) : '…'}</strong>
        {finding?.certain && (
          <span data-stat="clear-chance" data-value={100}>
            {t('certain')}
          </span>
        )}
        {finding?.chance && <Chance chance={finding.chance} />}
      </p>
    </>
  );
}
