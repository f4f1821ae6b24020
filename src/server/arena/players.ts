import { setTimeout as sleep } from 'node:timers/promises';
import { planMove, searchRequestFor } from '../../bot/index.ts';
import { mixHash, type Seat } from '../../game/index.ts';
import type { PlayerSpec } from '../flags.ts';
import { OutsideBot } from '../tbp/outside-bot.ts';

export interface ArenaPlayer {
  /** Places the seat's falling piece, with the game's clock stopped. */
  placePiece(seat: Seat): Promise<void>;
  /** After this, the next piece starts it afresh. */
  quit(): Promise<void>;
}

function builtInPlayer(level: number): ArenaPlayer {
  return {
    async placePiece(seat) {
      const request = searchRequestFor(seat.game, level);
      // With one seed, two bots of a level would mirror each other and always draw.
      const { moves } = planMove({ ...request, seed: mixHash(request.seed, seat.index) });
      for (const type of moves) seat.apply({ type, at: seat.game.time, repeat: false });
    },
    async quit() {},
  };
}

function outsidePlayer(command: string, thinkMs: number): ArenaPlayer {
  let bot: OutsideBot | null = null;
  return {
    async placePiece(seat) {
      bot ??= await OutsideBot.start(command);
      bot.show(seat.game);
      await sleep(thinkMs);
      bot.play(seat, await bot.suggest());
    },
    async quit() {
      await bot?.quit();
      bot = null;
    },
  };
}

export function playerOf(spec: PlayerSpec, thinkMs: number): ArenaPlayer {
  return 'level' in spec ? builtInPlayer(spec.level) : outsidePlayer(spec.command, thinkMs);
}
