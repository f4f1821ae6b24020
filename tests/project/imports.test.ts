import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const MAY_IMPORT = {
  game: '',
  input: 'game',
  scene: 'game',
  audio: 'game',
  net: 'game',
  bot: 'game',
  jump: 'audio game input scene',
  storage: 'game input',
  ui: 'game input storage',
  app: 'audio bot game input jump net scene storage ui',
  server: 'bot game net node',
};

test('the linter refuses exactly the imports that go the wrong way', () => {
  const folders = Object.keys(MAY_IMPORT).sort();
  const root = mkdtempSync(join(tmpdir(), 'imports-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const { $schema: _schema, vcs: _vcs, ...config } = JSON.parse(readFileSync('biome.json', 'utf8'));
  writeFileSync(join(root, 'biome.json'), JSON.stringify(config));

  const targets = [...folders, 'node'].sort();
  const depths = ['', 'one/', 'one/two/'];
  for (const from of folders) {
    for (const [up, depth] of depths.entries()) {
      mkdirSync(join(root, 'src', from, depth), { recursive: true });
      for (const to of targets) {
        const source = to === 'node' ? 'node:fs' : `${'../'.repeat(up + 1)}${to}/index.ts`;
        writeFileSync(join(root, 'src', from, depth, `${to}.ts`), `import { x } from '${source}';\nx();\n`);
      }
    }
  }
  const biome = resolve('node_modules/@biomejs/biome/bin/biome');
  const args = [biome, 'lint', '--reporter=github', '--max-diagnostics=none'];
  const refusals = spawnSync(process.execPath, args, { cwd: root, encoding: 'utf8' }).stdout.replaceAll(
    '\\',
    '/',
  );
  for (const from of folders) {
    for (const depth of depths) {
      const allowed = targets.filter(
        (to) => to !== from && !refusals.includes(`src/${from}/${depth}${to}.ts`),
      );
      expect(allowed.join(' '), `src/${from}/${depth}`).toBe(MAY_IMPORT[from]);
    }
  }
});
