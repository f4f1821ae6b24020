import type { Settings } from '../../storage/index.ts';

/** What a page of the settings gets: its part of the draft, and a way to change it. */
export interface PageProps<Part extends keyof Settings> {
  values: Settings[Part];
  set(values: Partial<Settings[Part]>): void;
}
