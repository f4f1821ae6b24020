import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, posix, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const LIBRARIES = 'audio bot coach game imports input jump net scene storage';
const MAY_IMPORT = {
  game: '',
  input: 'game',
  scene: 'game',
  audio: 'game',
  net: 'game',
  bot: 'game',
  coach: 'bot game',
  jump: 'audio game input scene',
  storage: 'game input',
  imports: 'game input storage',
  ui: 'game input storage',
  shell: `${LIBRARIES} ui`,
  play: `${LIBRARIES} ui shell`,
  screens: `${LIBRARIES} ui shell play`,
  app: `${LIBRARIES} ui shell play screens`,
  server: 'bot coach game imports jump net node',
};

/** The folders of screens that may import other screens. */
const SCREEN_EDGES = {
  events: 'online',
  journey: 'solo',
  'kiosk/steps': 'jump online settings',
  leaderboards: 'online records solo',
  online: 'settings',
  operator: 'kiosk online settings',
  scores: 'jump kiosk online replay',
  queue: 'leaderboards online',
  replay: 'leaderboards records',
  title: 'jump',
  watch: 'online',
  'watch/event': 'events online',
};

const words = (text) => text.split(' ').filter(Boolean).sort();

/** Lints a project of these files under our configuration, and returns whether a rule refused a file. */
function lint(files) {
  const root = mkdtempSync(join(tmpdir(), 'imports-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const { $schema: _schema, vcs: _vcs, ...config } = JSON.parse(readFileSync('biome.json', 'utf8'));
  for (const [path, text] of Object.entries({ ...files, 'biome.json': JSON.stringify(config) })) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  const biome = resolve('node_modules/@biomejs/biome/bin/biome');
  const args = [biome, 'lint', '--reporter=github', '--max-diagnostics=none'];
  const { stdout } = spawnSync(process.execPath, args, { cwd: root, encoding: 'utf8' });
  const errors = stdout.replaceAll('\\', '/').split('\n');
  return (rule, path) => errors.some((line) => line.includes(rule) && line.includes(`/${path},`));
}

/** Puts an import of each target into each folder, and returns the targets that a folder may import. */
function tryImports(folders, targets, pathOf) {
  const files = folders.flatMap((folder) =>
    targets.map((target) => {
      const source = target === 'node' ? 'node:fs' : posix.relative(folder, pathOf(target));
      return [`${folder}/${target}.ts`, `import { x } from '${source}';\nx();\n`];
    }),
  );
  const refused = lint(Object.fromEntries(files));
  return (folder) => targets.filter((target) => !refused('noRestrictedImports', `${folder}/${target}.ts`));
}

test('the linter refuses exactly the imports that go the wrong way', () => {
  const layers = Object.keys(MAY_IMPORT).sort();
  expect(readdirSync('src').sort()).toEqual(layers);
  const foldersOf = (layer) =>
    (layer === 'screens' ? ['/new', '/new/views', '/watch', '/kiosk/steps'] : ['', '/one', '/one/two']).map(
      (inner) => `src/${layer}${inner}`,
    );
  const allowedIn = tryImports(
    layers.flatMap(foldersOf),
    [...layers, 'node'].sort(),
    (to) => `src/${to}/x.ts`,
  );
  for (const layer of layers) {
    for (const folder of foldersOf(layer)) {
      const others = allowedIn(folder).filter((target) => target !== layer);
      expect(others, folder).toEqual(words(MAY_IMPORT[layer]));
    }
  }
});

test('a screen imports another only on a listed edge, and a new screen has none', () => {
  const screens = [...readdirSync('src/screens'), 'new'].sort();
  const folders = [...screens, 'kiosk/steps', 'new/views'];
  const pathOf = (folder) => `src/screens/${folder}`;
  const allowedIn = tryImports(folders.map(pathOf), screens, (to) => `${pathOf(to)}/x.ts`);
  for (const folder of folders) {
    const others = allowedIn(pathOf(folder)).filter((screen) => screen !== folder.split('/')[0]);
    expect(others, folder).toEqual(words(SCREEN_EDGES[folder] ?? ''));
  }
});

test('the linter refuses a cycle of imports, even of types', () => {
  const refused = lint({
    'src/play/a.ts': "import { b } from './b.ts';\nexport const a = () => b;\n",
    'src/play/b.ts': "import type { a } from './a.ts';\nexport const b = (x: typeof a) => x;\n",
  });
  expect(refused('noImportCycles', 'src/play/a.ts')).toBe(true);
});
