import { defineText } from '../../../ui/text/table.ts';

const english = {
  alone: 'This cabinet is not paired, and keeps its tables to itself.',
  link_up: 'Paired as “{name}”, and the server answers.',
  link_down: 'Paired as “{name}”, but the server does not answer. Games wait here until it does.',
  link_refused: 'The server no longer knows “{name}”. Enter a new code, or leave the venue.',
  queued: 'Games that wait to be posted: {count}',
  pairWhat: 'Pair with the server',
  pairHint: 'The operator’s page makes the code: {page}',
  enterCode: 'Enter a code',
  leaveWhat: 'Leave the venue',
  leaveHint: 'The cabinet goes back to its own tables',
  leave: 'Unpair',
  sharedScores: 'These are this cabinet’s own copies. The venue’s tables are cleared on the operator’s page.',
  pairingCode: 'Pairing code',
  wrongCode: 'That code is wrong, used or too old.',
  tooManyCodes: 'Too many tries. Wait a minute.',
  noServer: 'The server does not answer.',

  challenge: 'Challenge',
  challengeAbout: 'Versus against a player at another cabinet',
  accept: 'Accept',
  challenges: '{name} challenges you!',
  waiting: 'Waiting for a rival',
  waitingAbout: 'The other cabinets show your challenge',
  waitingHelp: 'B1 or Esc goes back',
  nobodyCame: 'Nobody took up the challenge.',
  noLink: 'The other cabinets cannot be reached.',
  linkTrouble: 'The link is down. Keep playing',
  linkLost: 'The link to the other cabinet was lost.',
  against: 'Against {name}',
  rivalLeft: '{name} has left the game',

  takeHome: 'Take your replay home',
  takeHomeLater: 'Opens once the network is back',
  otherInitials: 'Choose other initials',
  filterInitials: 'Filter initials',
  filterInitialsHint: 'Refuses English obscenities and slurs',
};

export const t = defineText(english, { zh: () => import('./text.zh.ts') });
