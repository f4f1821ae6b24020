import { Bot, shareBudget } from '../bot/index.ts';
import type { Run } from '../game/index.ts';
import { MAX_NAME_LENGTH } from '../net/limits.ts';
import type { Driver } from './bot-player.ts';
import { BotThread } from './bot-thread.ts';
import { BotFault } from './tbp/bot-program.ts';
import { OutsideBot } from './tbp/outside-bot.ts';
import { OutsideDriver } from './tbp/outside-driver.ts';

/** The flags of `stackglow bots` that say who plays. */
export interface BotChoice {
  count?: number;
  level: number;
  pps?: number;
  tbp?: string;
}

export interface SeatedBot {
  name: string;
  driverFor(run: Run): Driver;
  /** Why it has forfeited and can play no more. */
  failure?: Error;
  quit?(): Promise<void>;
}

const OUTSIDE_PIECES_PER_SECOND = 2;

function builtInBots({ count = 2, level, pps }: BotChoice): SeatedBot[] {
  const thread = new BotThread();
  const planner = thread.plan;
  const spec = { level, piecesPerSecond: pps };
  return shareBudget(Array.from({ length: count }, () => spec)).map((nodes, index) => ({
    name: 'Bot',
    driverFor: (run) =>
      new Bot(run, { ...spec, nodes, planner, seed: (run.game.setup.seed + index + 1) >>> 0 }),
    quit: () => thread.close(),
  }));
}

async function outsideBot(command: string, piecesPerSecond = OUTSIDE_PIECES_PER_SECOND): Promise<SeatedBot> {
  const described = (error: Error) =>
    error instanceof BotFault ? new Error(`tbp:${command} forfeits: it ${error.message}`) : error;
  const bot = await OutsideBot.start(command).catch((error) => Promise.reject(described(error)));
  const onForfeit = (cause: Error) => {
    seated.failure = described(cause);
  };
  const seated: SeatedBot = {
    name: [...bot.name.trim()].slice(0, MAX_NAME_LENGTH).join('') || 'Bot',
    driverFor: (run) => new OutsideDriver(run, bot, { piecesPerSecond, onForfeit }),
    quit: () => bot.quit(),
  };
  return seated;
}

export async function createBots(choice: BotChoice): Promise<SeatedBot[]> {
  const { count = 1, pps, tbp } = choice;
  return tbp ? Promise.all(Array.from({ length: count }, () => outsideBot(tbp, pps))) : builtInBots(choice);
}
