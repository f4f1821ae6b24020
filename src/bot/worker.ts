import { servePlanner } from './planner.ts';

servePlanner(self);
