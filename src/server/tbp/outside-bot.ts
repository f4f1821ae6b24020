import { setTimeout as sleep } from 'node:timers/promises';
import { LEVELS, planFirst, searchRequestFor } from '../../bot/index.ts';
import { type Game, type Move, type Run, shifted, WIDTH } from '../../game/index.ts';
import { BotFault, BotProgram } from './bot-program.ts';
import { pieceOf, type SuggestedMove, startMessageOf } from './messages.ts';

const START_TIMEOUT_MS = 10_000;
const ANSWER_TIMEOUT_MS = 5000;
/** A bot that has only just begun to search may suggest nothing, so it is asked again for a while. */
const EMPTY_ANSWERS = { tries: 50, pauseMs: 20 };
/** Only so many of a suggestion's moves are tried, since each costs a search for its keys. */
const MAX_MOVES = 200;
const CELLS_OF_A_PIECE = 4;

/** The keys that play a suggested move, or null if it is impossible. */
function keysFor(game: Game, move: SuggestedMove): Move[] | null {
  const piece = shifted(pieceOf(move), 0, game.well.solid);
  const holds = piece.type !== game.piece?.type;
  if (holds && (game.holdUsed || piece.type !== (game.hold ?? game.queue[0]))) return null;
  // Games disagree on what counts as a spin, so a move is still played if its spin cannot be had.
  const choices = ([move.spin, 'none'] as const).map((spin) => ({ piece, spin, holds }));
  return planFirst(searchRequestFor(game, LEVELS.length), choices)?.moves ?? null;
}

/** The cells that have come in from below so far, which is the one change that a bot cannot foresee. */
function risenCells({ well, pieces, lines }: Game): number {
  const filled = well.cells.flat().filter((cell) => cell !== '.').length;
  return filled + lines * WIDTH - pieces * CELLS_OF_A_PIECE;
}

/** What the bot has been told. While a game still matches it, the bot can keep its search. */
interface Told {
  game: Game;
  pieces: number;
  risen: number;
}

/** A program that chooses placements by the Tetris Bot Protocol. Nothing ever chooses in its place. */
export class OutsideBot {
  private told: Told | null = null;

  private constructor(
    private readonly program: BotProgram,
    readonly name: string,
  ) {}

  static async start(command: string): Promise<OutsideBot> {
    const program = new BotProgram(command);
    try {
      const { name } = await program.receive('info', START_TIMEOUT_MS);
      program.send({ type: 'rules', randomizer: 'seven_bag' });
      await program.receive('ready', START_TIMEOUT_MS);
      return new OutsideBot(program, name);
    } catch (error) {
      await program.quit();
      throw error;
    }
  }

  /** Whether the bot is thinking about this game as it stands. */
  knows(game: Game): boolean {
    const { told } = this;
    return told?.game === game && told.pieces === game.pieces && told.risen === risenCells(game);
  }

  /** Sets the bot thinking about a game in play, unless it is already. */
  show(game: Game): void {
    if (this.knows(game)) return;
    this.stop();
    this.program.send(startMessageOf(game));
    this.told = { game, pieces: game.pieces, risen: risenCells(game) };
  }

  stop(): void {
    if (this.told) this.program.send({ type: 'stop' });
    this.told = null;
  }

  /** Its moves for the game that it was shown, best first. */
  async suggest(): Promise<SuggestedMove[]> {
    for (let tries = 0; tries < EMPTY_ANSWERS.tries; tries++) {
      this.program.send({ type: 'suggest' });
      const { moves } = await this.program.receive('suggestion', ANSWER_TIMEOUT_MS);
      if (moves.length > 0 || !this.told) return moves.slice(0, MAX_MOVES);
      await sleep(EMPTY_ANSWERS.pauseMs);
    }
    throw new BotFault('has no move to suggest');
  }

  /** Plays the first of the moves that is possible, and tells the bot. */
  play(run: Run, moves: SuggestedMove[]): void {
    for (const move of moves) {
      const keys = keysFor(run.game, move);
      if (!keys) continue;
      const dealt = keys[0] === 'hold' && !run.game.hold ? 2 : 1;
      for (const type of keys) run.apply({ type, at: run.game.time, repeat: false });
      this.report(run.game, move, dealt);
      return;
    }
    throw new BotFault(`named an impossible move: ${JSON.stringify(moves[0].location)}`);
  }

  quit(): Promise<void> {
    this.stop();
    return this.program.quit();
  }

  private report(game: Game, move: SuggestedMove, dealt: number): void {
    if (this.told) this.told.pieces++;
    if (game.end || !this.knows(game)) {
      this.stop();
      return;
    }
    this.program.send({ type: 'play', move });
    for (const piece of startMessageOf(game).queue.slice(-dealt))
      this.program.send({ type: 'new_piece', piece });
  }
}
