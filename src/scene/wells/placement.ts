import { Vector4 } from 'three';
import type { Rect } from '../look.ts';
import { easeOut } from '../motion.ts';

const MOVE_SECONDS = 0.3;

/** A rect that eases to where it is sent, and fades in and out. */
export class Placement implements Rect {
  x = 0;
  y = 0;
  width = 0;
  height = 0;
  /** 0 when gone. */
  presence = 0;
  wanted = false;
  private progress = 1;
  private readonly from = new Vector4();
  private readonly to = new Vector4();

  /** Without a rect it leaves. */
  send(rect: Rect | undefined, jump: boolean): void {
    this.wanted = rect !== undefined;
    if (!rect) return;
    const goal = new Vector4(rect.x, rect.y, rect.width, rect.height);
    if (!jump && this.presence > 0 && goal.equals(this.to)) return;
    this.from.set(this.x, this.y, this.width, this.height);
    this.to.copy(goal);
    this.progress = jump || this.presence === 0 ? 1 : 0;
    this.step(0);
  }

  step(seconds: number): void {
    const { from, to } = this;
    const change = seconds / MOVE_SECONDS;
    this.presence = this.wanted ? Math.min(1, this.presence + change) : Math.max(0, this.presence - change);
    this.progress = Math.min(1, this.progress + change);
    const left = 1 - easeOut(this.progress);
    this.x = to.x + (from.x - to.x) * left;
    this.y = to.y + (from.y - to.y) * left;
    this.width = to.z + (from.z - to.z) * left;
    this.height = to.w + (from.w - to.w) * left;
  }
}
