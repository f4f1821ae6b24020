import type { Command } from './commands.ts';
import { advance, apply, createGame } from './engine.ts';
import type { GameEvent } from './events.ts';
import type { Game, Setup } from './state.ts';

/**
 * A game being played, with its log. Keys, bots and the network all play through one of these.
 * `events` gathers what happened until whoever shows the game empties it.
 */
export class Run {
  readonly log: Command[] = [];
  readonly events: GameEvent[] = [];
  game: Game;

  constructor(setup: Setup, seat = 0) {
    this.game = createGame(setup, seat);
  }

  advance(time: number): void {
    advance(this.game, time, this.events);
  }

  apply(command: Command): void {
    this.advance(command.at);
    if (this.game.end) return;
    apply(this.game, command, this.events);
    this.log.push(command);
  }
}
