import { warnOfStorage } from '../../shell/preferences.ts';
import { watchKey } from '../../storage/index.ts';
import { storedPuzzleResults } from '../../storage/puzzle-results.ts';
import { PuzzleHistory } from './history.ts';

export const puzzleHistory = new PuzzleHistory(storedPuzzleResults(warnOfStorage));
watchKey(puzzleHistory.item.key, () => puzzleHistory.reload());
