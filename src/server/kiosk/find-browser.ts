import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const ON_PATH = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
  'microsoft-edge-stable',
];
const ON_MACOS = ['Google Chrome', 'Chromium', 'Microsoft Edge'].map(
  (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
);
const ON_WINDOWS = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'].flatMap(
  (path) =>
    ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap((variable) => {
      const root = process.env[variable];
      return root ? [join(root, path)] : [];
    }),
);

/** `chosen`, a path or a name on the PATH, if it is given. Otherwise the first of `names` on the PATH, or of `elsewhere`. */
export function findProgram(
  chosen: string | undefined,
  names: string[],
  elsewhere: string[],
): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const onPath = (wanted: string[]) => folders.flatMap((folder) => wanted.map((name) => join(folder, name)));
  if (!chosen) return [...onPath(names), ...elsewhere].find(existsSync);
  const isPath = /[\\/]/.test(chosen);
  return (isPath ? [chosen] : onPath([chosen])).find(existsSync);
}

export function findBrowser(chosen = process.env.CHROME_PATH): string | undefined {
  return findProgram(chosen, ON_PATH, [...ON_MACOS, ...ON_WINDOWS]);
}
