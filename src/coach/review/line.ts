import { type Placement, planFor, searchRequestFor } from '../../bot/index.ts';
import {
  apply,
  cloneGame,
  type Game,
  type GameEvent,
  type LockEvent,
  type Move,
  NEVER,
  shifted,
} from '../../game/index.ts';
import { canHoldFor } from '../supply.ts';

/** Plays placements through the engine from a moment of a game, one at a time. Its clock stands still. */
export class LinePlayer {
  readonly game: Game;
  /** As in a run, events collect here until whoever shows the game empties the list. */
  readonly events: GameEvent[] = [];
  readonly locks: LockEvent[] = [];
  /** The rows of garbage that have risen. The search leaves them out, so its later placements must be lifted by them. */
  private risen = 0;

  constructor(
    start: Game,
    private readonly line: readonly Placement[],
  ) {
    this.game = Object.assign(cloneGame(start), { gravity: false, fallAt: NEVER, lockAt: NEVER });
  }

  /** The next placement and its keys. It is null at the line's end, and where risen garbage has made it impossible. */
  next(): { placement: Placement; moves: Move[] } | null {
    const { game } = this;
    const step = this.line.at(this.locks.length);
    if (!step || !game.piece) return null;
    const placement = { ...step, piece: shifted(step.piece, 0, this.risen) };
    const holds = step.piece.type !== game.piece.type;
    if (holds && !canHoldFor(game, step.piece.type)) return null;
    const plan = planFor(searchRequestFor(game, 10), placement, holds);
    return plan && { placement, moves: plan.moves };
  }

  press(type: Move): void {
    for (const event of apply(this.game, { type, at: this.game.time, repeat: false })) {
      this.events.push(event);
      if (event.type === 'lock') this.locks.push(event);
      if (event.type === 'rise') this.risen += event.rows;
    }
  }

  playOut(): this {
    for (let next = this.next(); next; next = this.next()) for (const move of next.moves) this.press(move);
    return this;
  }
}
