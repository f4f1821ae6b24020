import { stringify } from 'csv-stringify/sync';
import type { EventView, RecordedRuling, ResultTable } from '../../net/events/index.ts';

type ViewWithRulings = EventView & { rulings?: RecordedRuling[] };

const COLUMNS: Record<ResultTable, string[]> = {
  standings: ['rank', 'name', 'seed', 'wins', 'losses', 'rounds_won', 'rounds_lost', 'note'],
  matches: [
    'match',
    'group',
    'round',
    'first',
    'second',
    'first_wins',
    'second_wins',
    'winner',
    'ending',
    'replay',
  ],
  rulings: ['id', 'date', 'by', 'type', 'match', 'entrants', 'detail', 'reason', 'undone'],
};

function detailOf({ action }: RecordedRuling): string {
  if (action.type === 'correct') return action.wins.join(' to ');
  if (action.type === 'replay') return action.scope;
  return action.type === 'undo' ? `ruling ${action.ruling}` : '';
}

function entrantsOf({ action }: RecordedRuling): number[] {
  if ('entrants' in action) return action.entrants;
  return 'entrant' in action ? [action.entrant] : [];
}

function rowsOf(view: ViewWithRulings, table: ResultTable): unknown[][] {
  const entrants = new Map(view.entrants.map((entrant) => [entrant.id, entrant]));
  const nameOf = (id: number | null) => entrants.get(id ?? 0)?.name;
  switch (table) {
    case 'standings':
      return view.standings.map(({ entrant, rank, name, wins, losses, roundsWon, roundsLost }) => {
        const { seed, out } = entrants.get(entrant) ?? {};
        return [rank, name, seed, wins, losses, roundsWon, roundsLost, out];
      });
    case 'matches':
      return view.matches.map(({ id, group, round, sides, wins, winner, ending, replay }) => {
        return [id, group, round, ...sides.map(nameOf), ...wins, nameOf(winner), ending, replay];
      });
    case 'rulings':
      return (view.rulings ?? []).map((ruling) => {
        const { id, date, by, action, undone } = ruling;
        const [match, reason] = [
          'match' in action ? action.match : '',
          'reason' in action ? action.reason : '',
        ];
        const names = entrantsOf(ruling).map(nameOf).join(', ');
        return [
          id,
          new Date(date).toISOString(),
          by,
          action.type,
          match,
          names,
          detailOf(ruling),
          reason,
          undone,
        ];
      });
  }
}

export function writeResultsCsv(view: ViewWithRulings, table: ResultTable): string {
  // Without the byte order mark, Excel misreads a Chinese name.
  return stringify(rowsOf(view, table), {
    columns: COLUMNS[table],
    header: true,
    bom: true,
    escape_formulas: true,
    cast: { boolean: (value) => (value ? 'yes' : 'no') },
  });
}

/** It names its fields, so that the codes in the desk's view stay out of a file that may be passed on. */
export function writeResultsJson(view: ViewWithRulings): string {
  const { key, phase, settings, entrants, standings, matches, rulings } = view;
  const results = { key, phase, settings, entrants, standings, matches, rulings };
  return JSON.stringify({ format: 'stackglow-event', version: 1, ...results }, null, 2);
}
