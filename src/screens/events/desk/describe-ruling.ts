import type { DeskView, RecordedRuling } from '../../../net/events/index.ts';
import type { Labels } from '../labels.ts';
import { t } from './text.ts';

export function describeRuling({ action }: Pick<RecordedRuling, 'action'>, labels: Labels<DeskView>): string {
  const nameOf = (id: number) => labels.entrant(id)?.name ?? `#${id}`;
  const id = 'match' in action ? action.match : null;
  const found = labels.match(id);
  const match =
    found && !found.sides.includes(null) ? `${id} (${labels.pairing(found)})` : (id ?? t('theEvent'));
  switch (action.type) {
    case 'replay':
      return t(`ruling_${action.scope}`, { match });
    case 'correct':
      return t('ruling_correct', { match, score: action.wins.join('–') });
    case 'undo': {
      const undone = labels.view.rulings.find((ruling) => ruling.id === action.ruling);
      return t('ruling_undo', { ruling: undone ? describeRuling(undone, labels) : action.ruling });
    }
    case 'noShow':
      return t('ruling_noShow', { match: action.match, name: action.entrants.map(nameOf).join(' / ') });
    default:
      return t(`ruling_${action.type}`, { match, name: 'entrant' in action ? nameOf(action.entrant) : '' });
  }
}
