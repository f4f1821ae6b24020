import { timeAboveStack } from '../../bot/key-timing.ts';
import type { Run } from '../../game/index.ts';
import { MAX_BOT_SPEED } from '../../net/index.ts';
import type { SuggestedMove } from './messages.ts';
import type { OutsideBot } from './outside-bot.ts';

interface Turn {
  askAt: number;
  moves: SuggestedMove[] | null;
}

/** Plays one run in real time with an outside bot's moves, as `Bot` does with ours. */
export class OutsideDriver {
  private turn: Turn | null = null;
  private asking = false;
  private failure: Error | null = null;

  constructor(
    private readonly run: Run,
    private readonly bot: OutsideBot,
    private readonly options: { piecesPerSecond: number; onForfeit(cause: Error): void },
  ) {}

  update(time: number): void {
    const { run } = this;
    if (time < run.game.time) return;
    run.advance(time);
    if (run.game.end) return;
    try {
      this.step(time);
    } catch (cause) {
      run.apply({ type: 'forfeit', at: time });
      this.options.onForfeit(cause as Error);
    }
  }

  stop(): void {
    this.bot.stop();
  }

  private step(time: number): void {
    const { run, bot } = this;
    if (this.failure) throw this.failure;
    // The well may change while the bot answers, but a new position must wait for that answer.
    if (this.asking) return;
    if (!this.turn || !bot.knows(run.game)) this.turn = this.startTurn(time);
    const { turn } = this;
    if (turn.moves) {
      bot.play(run, turn.moves);
      this.turn = run.game.end ? null : this.startTurn(time);
    } else if (time >= turn.askAt) void this.ask(turn);
  }

  /** The protocol knows no gravity, so the bot is asked sooner if its piece would reach the stack. */
  private startTurn(time: number): Turn {
    const { game } = this.run;
    this.bot.show(game);
    const pause = Math.min(1000 / this.options.piecesPerSecond, timeAboveStack(game));
    return { askAt: time + Math.max(pause, 1000 / MAX_BOT_SPEED), moves: null };
  }

  private async ask(turn: Turn): Promise<void> {
    this.asking = true;
    try {
      turn.moves = await this.bot.suggest();
    } catch (cause) {
      this.failure = cause as Error;
    }
    this.asking = false;
  }
}
