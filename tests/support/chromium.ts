import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer as createHttpServer } from 'node:http';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import sirv from 'sirv';
import { findBrowser, findProgram } from '../../src/server/kiosk/find-browser.ts';

// Shared by the browser tests, the benchmarks and the screenshot script, so it imports nothing of vitest.

export const browserPath = findBrowser();
export const NO_BROWSER = 'no Chrome, Chromium or Edge was found; set CHROME_PATH to one';

/** A name that reaches loopback and, like a LAN host's address, is not a secure context. */
export const INSECURE_HOST = 'lan.test';

const SWIFTSHADER = ['--disable-gpu', '--enable-unsafe-swiftshader'];

export function launchOptions(extraArgs = [], renderer = SWIFTSHADER) {
  if (!browserPath) throw new Error(NO_BROWSER);
  const args = [
    ...renderer,
    '--disable-quic',
    '--no-proxy-server',
    `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`,
  ];
  return { executablePath: browserPath, args: [...args, ...extraArgs] };
}

/** Chromium without its toolbars, which cost the whole browser more than a second of CPU for each new window. */
const headlessShell = !process.env.CHROME_PATH && findProgram(undefined, ['chromium-headless-shell'], []);

export function launchBrowser(extraArgs = []) {
  return chromium.launch({ ...launchOptions(extraArgs), executablePath: headlessShell || browserPath });
}

export const xvfbPath = findProgram(undefined, ['Xvfb'], []);

/** Starts a virtual X display, which has no network socket. */
export async function startDisplay(size = '1920x1200') {
  const options = ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', `${size}x24`];
  const server = spawn(xvfbPath, options, { stdio: ['ignore', 'pipe', 'ignore'] });
  process.once('exit', () => server.kill());
  const [number] = await once(server.stdout, 'data');
  return { env: { ...process.env, DISPLAY: `:${Number(number)}` }, close: () => server.kill() };
}

/**
 * Chromium on Mesa's software renderer, which is about three times as fast as SwiftShader. As `gles-egl`
 * it is OpenGL ES, with the 16-bit `mediump` of a phone.
 */
export async function launchOnMesa(api = 'gl') {
  const display = await startDisplay();
  const renderer = [
    '--use-gl=angle',
    `--use-angle=${api}`,
    '--ignore-gpu-blocklist',
    '--disable-gpu-watchdog',
  ];
  const browser = await chromium.launch({
    ...launchOptions([], renderer),
    headless: false,
    env: display.env,
  });
  return browser.on('disconnected', display.close);
}

/** Serves a folder on a free loopback port, as a static host with no game server would. `onNoMatch` answers the rest. */
export async function serveFolder(folder, onNoMatch) {
  const server = createHttpServer(sirv(folder, { dev: true, onNoMatch }));
  await new Promise((done) => server.listen(0, '127.0.0.1', done));
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    close: () => server.close().closeAllConnections(),
  };
}

/** The built client. `CLIENT_DIR` points at a build elsewhere. */
export const CLIENT_DIR = process.env.CLIENT_DIR ?? 'dist/client';

/** Builds a test page (a folder with an index.html that imports from `src`), and gives the built folder. */
export async function buildTestPage(root) {
  const { build } = await import('vite');
  const outDir = join(process.cwd(), 'node_modules/.cache/pages', root);
  const options = { outDir, emptyOutDir: true, minify: false, chunkSizeWarningLimit: 5000 };
  await build({ root, base: './', configFile: false, logLevel: 'error', build: options });
  return outDir;
}

export const serveTestPage = async (root) => serveFolder(await buildTestPage(root));
