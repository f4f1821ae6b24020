export * from './library.ts';
export * from './local-item.ts';
export * from './records.ts';
export * from './rules-from-settings.ts';
export * from './settings.ts';
export * from './trouble.ts';
