import { useEffect, useState } from 'preact/hooks';

/** A module, or a value from one, that a screen can do without. It is null until it is fetched, or if that fails. */
export function useImport<T>(load: () => Promise<T>): T | null {
  const [loaded, setLoaded] = useState<T | null>(null);
  useEffect(() => void load().then(setLoaded, () => {}), []);
  return loaded;
}
