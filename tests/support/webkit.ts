import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { findProgram } from '../../src/server/kiosk/find-browser.ts';
import { startDisplay, xvfbPath } from './chromium.ts';

const driverPath = findProgram(process.env.WEBKIT_DRIVER_PATH, ['WebKitWebDriver'], []);
export const hasWebKit = Boolean(driverPath && xvfbPath);
export const NO_WEBKIT =
  'WebKitWebDriver or Xvfb was not found; on Debian, install webkit2gtk-driver and xvfb';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((done) => server.close(done));
  return port;
}

/** Opens a page in WebKitGTK, and drives it with the few WebDriver commands that a game needs. */
export async function openInWebKit(url) {
  const display = await startDisplay();
  const port = await freePort();
  const driver = spawn(driverPath, [`--port=${port}`, '--host=127.0.0.1'], {
    env: display.env,
    stdio: 'ignore',
  });
  const send = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit answered ${path} with ${value.error}: ${value.message}`);
    return value;
  };
  let session = '';
  const close = async () => {
    if (session) await send('DELETE', session);
    driver.kill();
    display.close();
  };
  try {
    for (let tries = 0; tries < 100 && !(await send('GET', '/status').catch(() => null)); tries++)
      await sleep(100);
    session = `/session/${(await send('POST', '/session', { capabilities: {} })).sessionId}`;
    await send('POST', `${session}/url`, { url });
  } catch (error) {
    await close();
    throw error;
  }
  return {
    close,
    /** Gives the value of an expression, and waits for it if it is a promise. */
    evaluate: (expression) =>
      send('POST', `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    /** Presses and releases each key, with this many milliseconds after it. */
    press(keys, pause) {
      const actions = keys.flatMap((value) => [
        { type: 'keyDown', value },
        { type: 'keyUp', value },
        { type: 'pause', duration: pause },
      ]);
      return send('POST', `${session}/actions`, { actions: [{ type: 'key', id: 'keyboard', actions }] });
    },
  };
}
