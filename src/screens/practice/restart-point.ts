import { createGame, type Position, positionOf, type Setup } from '../../game/index.ts';
import { randomSeed } from '../../play/setup.ts';
import type { PracticeState } from '../../storage/practice-state.ts';

/** What Restart goes back to: the position as it was set up before Start, or the last fumen page that was opened. */
export class RestartPoint {
  constructor(public state: PracticeState['start']) {}

  get setup(): Setup {
    return this.state.setup;
  }

  /** The position with its whole queue and its bag. */
  get position(): Position {
    return positionOf(createGame(this.setup));
  }

  moveTo(position: Position, piecesChosen = this.state.piecesChosen): void {
    this.state = { ...this.state, piecesChosen, setup: { ...this.setup, position } };
  }

  /** Deals new bags, unless the player or a link chose the pieces. */
  deal(): void {
    if (this.state.piecesChosen) return;
    const { board = [], hold = null } = this.setup.position ?? {};
    this.state = {
      ...this.state,
      setup: { ...this.setup, seed: randomSeed(), position: { board, hold, queue: '' } },
    };
  }
}
