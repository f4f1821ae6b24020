import { defineConfig } from 'vitest/config';

/** These start servers, databases or other programs, or play very long games or many of them. */
const INTEGRATION = [
  'tests/server/{cli,cluster,database*,lan,one-story,operation,server,storage,tbp,venue}.test.ts',
  'tests/server/agreement.test.ts',
  'tests/server/events/serving.test.ts',
  'tests/game/{heap,limits}.test.ts',
  'tests/coach/{puzzles,review}.test.ts',
  'tests/play/long-play.test.ts',
];

/** These change modules, globals or the time zone, or use the page's shared state, so each file runs by itself. */
const ISOLATED = [
  'tests/{input,play,screens,shell,storage,ui}/**/*.test.ts',
  'tests/game/growth.test.ts',
  'tests/net/arcade-scores.test.ts',
];

const withoutBrowser = {
  setupFiles: 'tests/support/seed.ts',
  // More than a small machine has cores, since the server's tests mostly wait.
  maxWorkers: 4,
  testTimeout: 120_000,
  hookTimeout: 60_000,
};

export default defineConfig({
  test: {
    reporters: ['default', './tests/support/tally.ts'],
    projects: [
      {
        test: {
          name: 'unit',
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/browser/**', ...ISOLATED, ...INTEGRATION],
          isolate: false,
          ...withoutBrowser,
        },
      },
      { test: { name: 'unit-isolated', include: ISOLATED, exclude: INTEGRATION, ...withoutBrowser } },
      { test: { name: 'integration', include: INTEGRATION, ...withoutBrowser } },
      {
        test: {
          name: 'browser',
          include: ['tests/browser/**/*.test.ts'],
          // A browser takes about a core even while it waits, so these run after the rest, and few at a time.
          maxWorkers: 2,
          // Each file has a browser of its own, so a worker need not load Playwright again.
          isolate: false,
          sequence: { groupOrder: 1 },
          testTimeout: 180_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 30_000 } },
        },
      },
    ],
  },
});
