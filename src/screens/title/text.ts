import { defineText } from '../../ui/text/table.ts';

const english = {
  sectionPlay: 'Play',
  sectionLearn: 'Learn',
  sectionCompete: 'Compete',
  lessons: 'Lessons',
  lessonsAbout: 'From your first line to T-spins and defence',
  drills: 'Drills',
  drillsAbout: 'Openers, spins, perfect clears and finesse',
  newHere: 'New here?',
  firstLesson: 'Learn to play in one minute',
  puzzle: 'Daily puzzle',
  puzzleAbout: 'A few pieces, one goal, and a new one each day',
  puzzleStreak: { one: 'Your streak is {count} day', other: 'Your streak is {count} days' },
  replaysAbout: 'Watch a game again, and take over at any moment',
  recordsAbout: 'Your best games, and how you are improving',
  events: 'Events',
  eventsAbout: 'Tournaments that run and broadcast themselves',
  watch: 'Watch',
  watchAbout: 'See the busiest public room, live',
  queue: 'Rated match',
  queueAbout: 'Meet an opponent of your own strength',
  ranked: 'Ranked',
  playRanked: 'Ranked {mode}, for the leaderboard',
  leaderboardsAbout: 'The best verified runs on this server',
};

export const t = defineText(english, { zh: () => import('./text.zh.ts') });
