/** What can go wrong with the browser's storage. The player is told, and play goes on. */
export type StorageErrorKind = 'damaged' | 'newer' | 'full' | 'blocked';
export type OnStorageError = (kind: StorageErrorKind) => void;

export function errorKindOf(error: unknown): StorageErrorKind {
  const name = error instanceof Error ? error.name : '';
  return name === 'QuotaExceededError' ? 'full' : name === 'VersionError' ? 'newer' : 'blocked';
}
