import { ORBIT, ORBIT_AT_LEFT, REST, type Stage, TOUR } from '../scene/index.ts';
import type { CameraCue, Phase } from './activity.ts';

const FLIGHT_SECONDS = { toTitle: 2.5, toWell: 1.8, short: 0.6 };
/** Radians for a drag across the whole of the window's height. */
const DRAG_RADIANS = 2.2;
/** A drag that starts on one of these belongs to it. */
const CONTROLS = 'a, button, input, select, textarea, label, .panel *, .sheet, [data-own-pointer]';

/** The media query of `.overlay.late` in ui/styles/widgets.css. */
export const WIDE_SCREEN = '(min-aspect-ratio: 16 / 10) and (min-width: 900px)';

/** What is on the stage. */
export interface Situation {
  phase: Phase;
  /** The title's pieces are on the stage, and no game is. */
  onTitle: boolean;
  /** The game on the stage is a replay or somebody else's. */
  spectating: boolean;
  cue: CameraCue | null;
  /** The style sheet puts a game's results beside its well, where it would otherwise cover the well with them. */
  wide: Pick<MediaQueryList, 'matches'>;
}

/** Chooses the camera's shot from the phase, and lets the viewer drag to orbit while nobody steers a piece. */
export class CameraDirector {
  private last: Situation | null = null;

  constructor(private readonly stage: Pick<Stage, 'rig' | 'atmosphere' | 'setSteering'>) {}

  get draggable(): boolean {
    const { last } = this;
    return (
      last !== null && !last.onTitle && (last.spectating || last.phase === 'paused' || last.phase === 'over')
    );
  }

  /** Call it in each frame, before the stage draws. */
  follow(now: Situation): void {
    const { last } = this;
    const sameScene =
      last?.onTitle === now.onTitle && last.spectating === now.spectating && last.cue === now.cue;
    if (sameScene && last.phase === now.phase) return;
    this.last = now;
    const { rig, atmosphere } = this.stage;
    const steering = now.phase === 'playing' && !now.spectating;
    this.stage.setSteering(steering);
    if (now.phase === 'countdown' && last?.phase !== 'paused') atmosphere.resetProgress();

    if (now.onTitle) {
      if (rig.shot !== TOUR) rig.flyTo(TOUR, last ? FLIGHT_SECONDS.toTitle : 0);
    } else if (steering) rig.flyTo(REST);
    else if (now.cue) {
      if (!sameScene) rig.flyTo(now.cue.shot, now.cue.seconds);
    } else if (now.phase === 'over')
      rig.flyTo(now.wide.matches && !now.spectating ? ORBIT_AT_LEFT : ORBIT, FLIGHT_SECONDS.short);
    else if (rig.shot === TOUR)
      rig.flyTo(REST, now.phase === 'countdown' ? FLIGHT_SECONDS.toWell : FLIGHT_SECONDS.short);
    // A restart cuts straight to the well. A replay that is paused or played on keeps the viewer's angle.
    else if (last?.phase === 'over' || last?.cue) rig.flyTo(REST, now.spectating ? FLIGHT_SECONDS.short : 0);
    else if (now.phase === 'countdown' && !now.spectating) rig.flyTo(REST);
  }

  listenToDrags(): void {
    let from: PointerEvent | null = null;
    addEventListener('pointerdown', (event) => {
      const free = event.target instanceof Element && !event.target.closest(CONTROLS);
      from = free && event.isPrimary && event.button === 0 ? event : null;
    });
    addEventListener('pointermove', (event) => {
      if (event.pointerId !== from?.pointerId || event.buttons === 0 || !this.draggable) return;
      const scale = DRAG_RADIANS / innerHeight;
      this.stage.rig.drag((from.clientX - event.clientX) * scale, (event.clientY - from.clientY) * scale);
      from = event;
      document.documentElement.toggleAttribute('data-orbiting', true);
    });
    for (const type of ['pointerup', 'pointercancel', 'blur']) {
      addEventListener(type, () => document.documentElement.removeAttribute('data-orbiting'));
    }
  }
}
