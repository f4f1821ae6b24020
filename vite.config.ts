import { defineConfig, type UserConfig } from 'vite';

const client: UserConfig = {
  root: 'src/app',
  // Relative, so that the built client runs from any static host and sub-path.
  base: './',
  publicDir: '../../assets/public',
  server: { host: '127.0.0.1' },
  build: { outDir: '../../dist/client', emptyOutDir: true, chunkSizeWarningLimit: 800 },
};

const server: UserConfig = {
  build: {
    outDir: 'dist/server',
    target: 'node20',
    rolldownOptions: { input: { cli: 'src/server/cli.ts', game: 'src/game/index.ts' } },
  },
};

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? server : client));
