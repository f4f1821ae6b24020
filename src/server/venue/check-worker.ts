// A long game takes a while to play through, so that is done in this thread and not beside the rooms.
import { parentPort } from 'node:worker_threads';
import { FormatError } from '../../game/index.ts';
import type { PostedGame } from '../../net/arcade/venue.ts';
import { checkGame } from './check-game.ts';

export type CheckResult = { entries: string[] } | { refused: string };

function resultOf(game: PostedGame): CheckResult {
  try {
    return { entries: checkGame(game) };
  } catch (error) {
    if (error instanceof FormatError) return { refused: error.message };
    throw error;
  }
}

parentPort?.on('message', (game) => parentPort?.postMessage(resultOf(game)));
