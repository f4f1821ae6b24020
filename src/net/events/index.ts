// Events have an index of their own, which keeps them out of the pages that only need rooms.
export * from './actions.ts';
export * from './client.ts';
export * from './facts.ts';
export * from './faults.ts';
export * from './limits.ts';
export * from './list-problems.ts';
export * from './settings.ts';
export * from './views.ts';
