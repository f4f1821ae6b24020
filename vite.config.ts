import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin, type UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { POLICY_PLACEHOLDER } from './src/server/http/policy-placeholder.ts';

/** Shaders are strings, which the minifier leaves alone. */
const bareShaders: Plugin = {
  name: 'bare-shaders',
  apply: 'build',
  load(id) {
    const [, file] = /^(.*\.(?:frag|vert|glsl))\?raw$/.exec(id) ?? [];
    if (file)
      return `export default ${JSON.stringify(readFileSync(file, 'utf8').replace(/\/\/.*|^ +/gm, ''))}`;
  },
  enforce: 'pre',
};

const client: UserConfig = {
  root: 'src/app',
  // Relative, so that the built client runs from any static host and sub-path.
  base: './',
  publicDir: '../../assets/public',
  server: { host: '127.0.0.1' },
  plugins: [
    bareShaders,
    VitePWA({
      // src/shell/updates.ts registers the worker, and decides when a new one takes over.
      injectRegister: false,
      registerType: 'prompt',
      workbox: {
        globPatterns: ['**/*.{html,js,css,svg,png,woff2}'],
        clientsClaim: true,
        navigateFallback: null,
        manifestTransforms: [
          (files) => ({
            manifest: files.map((file) =>
              file.url === 'index.html'
                ? { ...file, revision: `${file.revision}-${POLICY_PLACEHOLDER}` }
                : file,
            ),
          }),
        ],
      },
      manifest: {
        name: 'Stackglow',
        short_name: 'Stackglow',
        description: 'An open falling-block game of lit cubes',
        display: 'standalone',
        background_color: '#070a1c',
        theme_color: '#070a1c',
        icons: [192, 512].flatMap((size) =>
          ['any', 'maskable'].map((purpose) => ({
            src: `icon-${size}.png`,
            sizes: `${size}x${size}`,
            type: 'image/png',
            purpose,
          })),
        ),
      },
    }),
  ],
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
        'sqlite-worker': 'src/server/database/sqlite-worker.ts',
        game: 'src/game/public.ts',
      },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
};

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? server : client));
