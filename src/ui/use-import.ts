import { useEffect, useState } from 'preact/hooks';

/** A module that a screen can do without. It is null until it has been fetched, and for good if it cannot be. */
export function useImport<Module>(load: () => Promise<Module>): Module | null {
  const [loaded, setLoaded] = useState<Module | null>(null);
  useEffect(() => void load().then(setLoaded, () => {}), []);
  return loaded;
}
