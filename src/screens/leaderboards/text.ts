import type { Unranked } from '../../net/index.ts';
import { defineText, type Entry } from '../../ui/text/table.ts';

const UNRANKED = {
  paused: 'The game was paused.',
  lost: 'The connection to the server was lost.',
  late: 'The game fell too far behind the server.',
  ahead: "The game ran ahead of the server's clock.",
  slowed: "The game ran slower than the server's clock.",
  checksum: "The server's copy of the game came out differently.",
  unfinished: 'It did not reach the goal.',
  tooLong: 'It is longer than the server stores.',
  tooMany: 'Too many runs ended in a short time.',
  storage: "The server's database is down or full.",
  barred: "The server's operator has barred this name.",
} satisfies Record<Unranked, Entry>;

const english = {
  ...UNRANKED,
  keptHere: '{cause} It is kept in your records.',
  ratings: 'Ratings',
  matches: 'Matches',
  player: 'You',
  period: 'Period',
  today: 'Today',
  week: 'This week',
  all: 'All time',
  rank: 'Rank',
  name: 'Player',
  rating: 'Rating',
  rounds: 'Rounds',
  playRated: 'Find a rated match',
  provisionalHelp: 'A rating with a ? has yet to meet {count} settled opponents.',
  settling: '{met} of {of} settled opponents met',
  byForfeit: 'By forfeit',
  against: 'Against',
  corrected: 'Score corrected by the host',
  place: 'Place {place} of {count}',
  race: 'Race this run',
  playAs: 'Play ranked as {name}',
  noRuns: 'Nobody is on this board yet.',
  noRatings:
    'Nobody has a rating yet. Matches of the queue are rated, and so are rounds between two people in a room.',
  noMatches: 'Your finished online matches will be here.',
  noServer: 'Leaderboards need a Stackglow server, and none answers at this address.',
  tryAgain: 'Try again',

  ranked: 'Ranked',
  unranked: 'Unranked',
  waiting: 'Waiting for the server to deal the pieces…',
  backToEvent: 'Back to the event',
  playUnranked: 'Play unranked',
  verifying: 'The server is checking this run…',
  verified: 'Verified',
  counted: 'Your last run counts.',
  stillAsking: 'The answer was lost on its way. Asking the server whether it stored this run…',
  unconfirmed: 'Not confirmed',
  noBetter: 'Your best of today still stands.',

  secretHelp:
    'There is no sign-up. This browser keeps a secret that makes your entries yours. Export it to play as yourself elsewhere, or before you clear the browser. Show the file to nobody.',
  exportPlayer: 'Export player',
  importPlayer: 'Import player',
  replaceHelp: '{name} will replace {present} in this browser. Export {present} first to come back later.',
  become: 'Play as {name}',
  keepPlayer: 'Cancel',
  imported: 'You are now {name}.',
};

export const t = defineText(english, { zh: () => import('./text.zh.ts') });

export function unrankedText(cause: Unranked): string {
  return t('keptHere', { cause: t(cause) });
}
