export { Autopilot } from './autopilot.ts';
export * from './recording.ts';
export { FIELD, STEPS_A_SECOND } from './sim/rules.ts';
export * from './sim/run.ts';
export type { JumpEnd, JumpEvent, World } from './sim/world.ts';
export * from './sounds.ts';
export { Steering } from './steering.ts';
export { JumpView } from './view/jump-view.ts';
export * from './zones.ts';
