/** What the player is told about storage. Play goes on after any of them. */
export type StorageTrouble = 'damaged' | 'newer' | 'full' | 'blocked';
export type OnTrouble = (trouble: StorageTrouble) => void;

export function troubleOf(error: unknown): StorageTrouble {
  const name = error instanceof Error ? error.name : '';
  return name === 'QuotaExceededError' ? 'full' : name === 'VersionError' ? 'newer' : 'blocked';
}
