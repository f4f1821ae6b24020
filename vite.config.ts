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
    rolldownOptions: {
      input: {
        cli: 'src/server/cli.ts',
        'bot-worker': 'src/server/bot-worker.ts',
        game: 'src/game/index.ts',
      },
      // In one folder, so that any of them finds the worker beside itself.
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
};

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? server : client));
