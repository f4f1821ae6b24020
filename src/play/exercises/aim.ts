import type { Objective } from '../../coach/exercises/index.ts';
import { t as common } from '../../ui/text/common.ts';
import { t } from './text.ts';

/** An objective in a few words. */
export function aimOf(objective: Objective): string {
  switch (objective.kind) {
    case 'place':
      return t('placeAim', { count: objective.pieces.length });
    case 'clear':
      return objective.count > 1
        ? `${common(objective.clear)} × ${objective.count}`
        : common(objective.clear);
    case 'perfect':
      return common('perfect');
    case 'choose':
    case 'dig':
      return t(`${objective.kind}Aim`);
    case 'survive':
      return t('surviveAim', { count: Math.round(objective.until / 1000) });
    default:
      return t(`${objective.kind}Aim`, { count: objective.count });
  }
}
