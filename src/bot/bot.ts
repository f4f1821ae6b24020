import type { Run } from '../game/index.ts';
import { levelOf } from './levels.ts';
import { questionFor } from './question.ts';
import { think } from './think.ts';
import type { Thinker } from './thinker.ts';

export interface BotOptions {
  /** 1 to 10. */
  level: number;
  /** Decides its rhythm and its mistakes. */
  seed: number;
  thinker: Thinker;
  /** In place of the level's own: see `shareBudget`. */
  nodes?: number;
  /** In place of the level's own. */
  piecesPerSecond?: number;
}

export class Bot {
  private due = 0;

  constructor(
    readonly run: Run,
    private readonly options: BotOptions,
  ) {}

  update(time: number): void {
    const { run, options } = this;
    const pause = Math.round(1000 / levelOf(options.level).piecesPerSecond);
    while (this.due + pause <= time) {
      this.due = Math.max(this.due + pause, run.game.time);
      run.advance(this.due);
      if (run.game.end) return;
      for (const type of think(questionFor(run.game, options.level, options.nodes)).moves) {
        run.apply({ type, at: this.due, repeat: false });
      }
    }
    run.advance(time);
  }
}
