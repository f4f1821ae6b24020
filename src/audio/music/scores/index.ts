import type { Track } from '../../names.ts';
import type { Score } from '../score.ts';
import { afterglow } from './afterglow.ts';
import { lantern } from './lantern.ts';
import { undertow } from './undertow.ts';
import { voltage } from './voltage.ts';

export const SCORES: Record<Track, Score> = { afterglow, undertow, voltage, lantern };
