import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { runCli } from '../server/cli-process.ts';
import { browserPath, launchOptions, startDisplay, xvfbPath } from '../support/chromium.ts';

beforeEach(({ skip }) => skip(!browserPath || !xvfbPath, 'a browser or Xvfb was not found'));

function descendantsOf(parent) {
  const all = execFileSync('ps', ['-eww', '-o', 'pid=,ppid=,args='], { encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((line) => ({ line, ids: line.trim().split(/\s+/, 2).map(Number) }));
  const under = (id) =>
    all.filter(({ ids }) => ids[1] === id).flatMap(({ line, ids: [pid] }) => [{ pid, line }, ...under(pid)]);
  return under(parent);
}

/** Runs `kiosk` or `open` on a small display of its own. */
async function launch(...args) {
  const display = await startDisplay('320x200');
  const profile = mkdtempSync(join(tmpdir(), 'stackglow profile '));
  const flags = [
    '--',
    '--remote-debugging-port=0',
    '--disable-gl-drawing-for-tests',
    ...launchOptions().args,
  ];
  const start = () => runCli([...args, '--profile', profile, ...flags], [], { DISPLAY: display.env.DISPLAY });
  const run = start();
  onTestFinished(async () => {
    await run.stop();
    display.close();
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  });
  return Object.assign(run, {
    start,
    kill(pattern) {
      const found = descendantsOf(run.child.pid).filter(({ line }) => pattern.test(line));
      expect(found.length).toBeGreaterThan(0);
      for (const { pid } of found) process.kill(pid, 'SIGKILL');
    },
    async page() {
      const connect = async () => {
        const [port] = readFileSync(join(profile, 'DevToolsActivePort'), 'utf8').split('\n');
        return chromium.connectOverCDP(`http://127.0.0.1:${port}`);
      };
      const browser = await vi.waitFor(connect, { timeout: 60_000, interval: 200 });
      return vi.waitUntil(() => browser.contexts()[0].pages()[0], 60_000);
    },
  });
}

const BROWSER = /^(?!.*--type=).*--remote-debugging-pipe/;
const TAB = /--type=renderer/;
const SERVER = /cli\.js$/;

/** A server whose page stands in for the game. It reports each start, and then runs the next of `scripts`. */
function mockSite(scripts = []) {
  const site = createServer((request, response) => {
    if (request.url.startsWith('/started')) {
      site.starts.push(decodeURIComponent(request.url.split('?')[1]));
      response.end(scripts[site.starts.length - 1] ?? '');
      return;
    }
    response.setHeader('Content-Type', 'text/html').end(`<html data-phase="attract"><p class="kiosk"><script>
      fetch('started?' + encodeURIComponent(location.hash)).then((answer) => answer.text()).then((code) => setTimeout(code, 1500));
    </script>`);
  });
  onTestFinished(() => void site.close().closeAllConnections());
  return Object.assign(site, { starts: [] });
}

async function listening(site, port = 0) {
  await once(site.listen(port, '127.0.0.1'), 'listening');
  return site.address().port;
}

test('a cabinet fills the screen, keeps a coin through a killed browser, and outlasts its server', async () => {
  const run = await launch('kiosk', '--port', '0', '--options', 'price=2&quality=low');
  const url = await run.printed(/http:\S+/);
  let page = await run.page();
  await page.waitForSelector('.kiosk-attract', { timeout: 60_000 });
  await expect
    .poll(() => page.evaluate('Math.min(innerWidth / screen.width, innerHeight / screen.height)'))
    .toBeGreaterThan(0.99);
  const everything = descendantsOf(run.child.pid).filter(({ line }) => !SERVER.test(line));
  await page.keyboard.down('Digit5');
  await sleep(100);
  // All at once, as a power cut would, so that none can tidy up after another.
  spawnSync('kill', ['-KILL', ...everything.map(({ pid }) => pid)]);
  run.kill(SERVER);

  await expect.poll(() => run.stderr).toMatch(/starting the browser again/);
  page = await run.page();
  expect(await page.locator('[data-stat=credits]').textContent({ timeout: 60_000 })).toBe('1');
  expect(page.url()).toBe(`${url}#/kiosk?price=2&quality=low`);
  expect((await run.start().exited).stderr).toMatch(/A browser is already using/);

  const last = descendantsOf(run.child.pid).filter(({ line }) => BROWSER.test(line) || SERVER.test(line));
  expect(await run.stop('SIGTERM')).toMatchObject({ code: 0 });
  for (const { pid } of last) expect(() => process.kill(pid, 0)).toThrow('ESRCH');
});

test('a cabinet waits for another machine’s server, and starts again after a killed tab and a hung one', async () => {
  const site = mockSite(['', 'for (;;);']);
  const port = await listening(site);
  site.close();
  const run = await launch(
    'kiosk',
    '--server',
    `127.0.0.1:${port}`,
    '--hang-timeout',
    '4',
    '--options',
    'pin=reset',
  );
  await run.printed(/keeps its data/);
  await listening(site, port);
  await expect.poll(() => site.starts).toHaveLength(1);
  expect(descendantsOf(run.child.pid).some(({ line }) => SERVER.test(line))).toBe(false);
  run.kill(TAB);
  await expect
    .poll(() => site.starts, { timeout: 60_000 })
    .toEqual(['#/kiosk?pin=reset', '#/kiosk', '#/kiosk']);
  expect(run.stderr).toMatch(/its page did not answer/);
});

test('a window comes back after a killed browser and a killed tab, and its closing ends the command', async () => {
  const site = mockSite(['', '', 'close()']);
  const run = await launch('open', '--server', `127.0.0.1:${await listening(site)}`);
  for (const [n, victim] of [BROWSER, TAB].entries()) {
    await expect.poll(() => site.starts).toHaveLength(n + 1);
    run.kill(victim);
  }
  expect(await run.exited).toMatchObject({ code: 0 });
  expect(site.starts).toEqual(['#/', '#/', '#/']);
});
