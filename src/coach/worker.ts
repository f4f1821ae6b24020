import { serveCalls } from '../bot/calls.ts';
import { COACH_CALLS } from './calls.ts';

serveCalls(self, COACH_CALLS);
