import { serveThinker } from './thinker.ts';

serveThinker(self);
