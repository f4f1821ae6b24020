// A second entry point beside index.ts, so that the fumen library loads only where it is used.
export * from './formats/fumen.ts';
