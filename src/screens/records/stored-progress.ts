import { writeJson } from '../../game/index.ts';
import { DECK_FORMAT, DECK_KEY, joinDecks } from '../../play/mistakes/deck.ts';
import { LocalItem, type OnStorageError } from '../../storage/index.ts';
import { joinJourneys, storedJourney } from '../../storage/journey-progress.ts';
import { joinJumpRuns, storedJumpRuns } from '../../storage/jump-runs.ts';
import { joinLearning, storedLearning } from '../../storage/learning-progress.ts';
import { joinPuzzleResults, storedPuzzleResults } from '../../storage/puzzle-results.ts';
import type { Records } from '../../storage/records-file.ts';

/** One kind of progress, whatever its type. */
interface Part {
  write(): unknown;
  /** Throws a FormatError. Returns what joins the data to what is stored, and gives the key that it changed. */
  read(data: unknown): () => string;
}

function partOf<T>(item: LocalItem<T>, join: (own: T, other: T) => T): Part {
  return {
    write: () => JSON.parse(item.format.write(item.load())),
    read(data) {
      const other = item.format.read(new TextEncoder().encode(writeJson(data)));
      return () => {
        item.save(join(item.load(), other));
        return item.key;
      };
    },
  };
}

/** Everything that a player has earned besides the history of games. */
export class StoredProgress {
  private readonly parts: [name: string, part: Part][];

  constructor(onError: OnStorageError, storage?: () => Storage) {
    this.parts = Object.entries({
      learning: partOf(storedLearning(onError, storage), joinLearning),
      puzzles: partOf(storedPuzzleResults(onError, storage), joinPuzzleResults),
      deck: partOf(new LocalItem(DECK_KEY, DECK_FORMAT, onError, storage), joinDecks),
      journey: partOf(storedJourney(onError, storage), joinJourneys),
      jump: partOf(storedJumpRuns(onError, storage), joinJumpRuns),
    });
  }

  export(): Records['progress'] {
    return Object.fromEntries(this.parts.map(([name, part]) => [name, part.write()]));
  }

  /** Adds what is missing here, and returns the keys that it wrote. A FormatError in any part leaves all as they were. */
  import(progress: Records['progress']): string[] {
    const joins = this.parts.flatMap(([name, part]) => (name in progress ? part.read(progress[name]) : []));
    return joins.map((join) => join());
  }
}
