import type { Movement } from '../names.ts';
import { words } from './notation.ts';
import type { Score, SectionName } from './score.ts';

/** What play asks of the music. `any` goes through the whole piece, and `lively` leaves out the calm sections. */
export type MusicRequest = Movement | 'any' | 'lively';

/** The order in which every piece goes through its sections. */
export const ORDER: readonly SectionName[] = [
  'intro',
  'theme',
  'contrast',
  'surge',
  'interlude',
  'theme',
  'contrast',
  'climax',
];

export const MOVEMENT_OF: Record<SectionName, Movement> = {
  intro: 'calm',
  interlude: 'calm',
  theme: 'flowing',
  contrast: 'flowing',
  surge: 'surge',
  climax: 'surge',
  ending: 'ending',
};

/** Each round of sections is in the next of these keys, in semitones from the written one. */
const KEYS = [0, 2, -1, 1, -2];

/** A bar's place in the endless performance of a score. */
export interface BarPlace {
  section: SectionName;
  /** The bar within the section. It runs past the last one in the silence after the ending. */
  bar: number;
  /** How many times the section was played before. */
  take: number;
  transpose: number;
}

function allows(request: MusicRequest, section: SectionName): boolean {
  const movement = MOVEMENT_OF[section];
  if (request === 'any') return movement !== 'ending';
  return request === 'lively' ? movement === 'flowing' || movement === 'surge' : movement === request;
}

export const barsIn = (score: Score, section: SectionName) => words(score.sections[section].chords).length;

/** Chooses each next bar of a score. It knows nothing of time. */
export class Form {
  private place: BarPlace | null = null;
  /** The index in `ORDER` of the last section that was begun. */
  private cursor = -1;
  private sectionsPlayed = 0;
  private request: MusicRequest = 'any';
  private readonly takes = new Map<SectionName, number>();

  constructor(private readonly score: Score) {}

  /** The bar that `next` would give. */
  peek(asked: MusicRequest): BarPlace {
    const { place } = this;
    // A game that starts from the menus opens with the theme, and does not wait for a calm section to end.
    const request = asked === 'any' && this.request === 'calm' ? 'flowing' : asked;
    if (place && allows(request, place.section)) {
      const bar = place.bar + 1;
      if (request === 'ending' || bar < barsIn(this.score, place.section)) return { ...place, bar };
    }
    if (request === 'ending') return { section: 'ending', bar: 0, take: 0, transpose: place?.transpose ?? 0 };
    let index = this.cursor + 1;
    while (!allows(request, ORDER[index % ORDER.length])) index++;
    const section = ORDER[index % ORDER.length];
    const transpose = KEYS[Math.floor(this.sectionsPlayed / ORDER.length) % KEYS.length];
    return { section, bar: 0, take: this.takes.get(section) ?? 0, transpose };
  }

  next(request: MusicRequest): BarPlace {
    const place = this.peek(request);
    if (place.bar === 0 && place.section !== 'ending') {
      do this.cursor = (this.cursor + 1) % ORDER.length;
      while (ORDER[this.cursor] !== place.section);
      this.sectionsPlayed++;
      this.takes.set(place.section, place.take + 1);
    }
    this.place = place;
    this.request = request;
    return place;
  }
}
