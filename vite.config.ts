import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin, type UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { POLICY_PLACEHOLDER } from './src/server/http/policy-placeholder.ts';

/** Takes comments and spare spaces out of GLSL. Lines stay, since the preprocessor and three.js read by the line. */
const bareGlsl = (source: string) =>
  source
    .replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, '')
    .replace(/^\s+|[ \t]+$/gm, '')
    .replace(/^[^#].*/gm, (line) => line.replace(/ ?([,=*/(){};<>?:]) ?/g, '$1'));

/** three.js's renderer imports the shaders of all its materials. The game uses only Phong, depth and its own shaders. */
const UNUSED_THREE_SHADER = new RegExp(
  'ShaderLib/(mesh(physical|toon|matcap|lambert|normal)|linedashed|points|sprite|shadow|distance|equirect|cube|background)' +
    '|ShaderChunk/(lights_(physical|toon|lambert)|clearcoat|iridescence|transmission)',
);
const LEFT_OUT = JSON.stringify('#error vite.config.ts leaves this shader of three.js out of the build');

/** Shaders are strings, which the minifier leaves alone. */
const bareShaders: Plugin = {
  name: 'bare-shaders',
  apply: 'build',
  enforce: 'pre',
  load(id) {
    if (UNUSED_THREE_SHADER.test(id))
      return `export const vertex = ${LEFT_OUT}, fragment = vertex; export default vertex;`;
    const [, file] = /^(.*\.(?:frag|vert|glsl))\?raw$/.exec(id) ?? [];
    if (file) return `export default ${JSON.stringify(`${bareGlsl(readFileSync(file, 'utf8'))}\n`)}`;
  },
  // three.js finds parts of its own shaders by their exact text, so those keep their spaces.
  transform(code, id) {
    if (id.endsWith('.glsl.js')) return code.replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, '').replace(/^\s+/gm, '');
  },
};

const client: UserConfig = {
  root: 'src/app',
  // Relative, so that the built client runs from any static host and sub-path.
  base: './',
  publicDir: '../../assets/public',
  server: { host: '127.0.0.1' },
  // three's own build is one module, which would put all that any world uses into the first download.
  resolve: { alias: [{ find: /^three$/, replacement: 'three/src/Three.js' }] },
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
        importScripts: ['replace-first-release.js'],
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
  build: {
    outDir: '../../dist/client',
    emptyOutDir: true,
    chunkSizeWarningLimit: 900,
    modulePreload: { polyfill: false },
    // Importing one of these libraries does nothing by itself, so a screen's share of it loads with that screen.
    rolldownOptions: {
      treeshake: {
        moduleSideEffects: [{ test: /src[\\/](game|input|storage|scene)[\\/].*\.ts$/, sideEffects: false }],
      },
    },
  },
};

const server: UserConfig = {
  build: {
    outDir: 'dist/server',
    target: 'node20',
    rolldownOptions: {
      input: {
        cli: 'src/server/cli.ts',
        'bot-worker': 'src/server/bot-worker.ts',
        'check-worker': 'src/server/venue/check-worker.ts',
        'sqlite-worker': 'src/server/database/sqlite-worker.ts',
        game: 'src/game/public.ts',
        bot: 'src/bot/public.ts',
      },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
};

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? server : client));
