import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findProgram } from '../../src/server/kiosk/find-browser.ts';

export const firefoxPath = findProgram(
  process.env.FIREFOX_PATH,
  ['firefox-esr', 'firefox'],
  [
    '/Applications/Firefox.app/Contents/MacOS/firefox',
    join(process.env.PROGRAMFILES ?? '/', 'Mozilla Firefox/firefox.exe'),
  ],
);
export const NO_FIREFOX = 'no Firefox was found; set FIREFOX_PATH to one';

/** Turns off what Firefox fetches and reports by itself. */
const QUIET = {
  'app.normandy.enabled': false,
  'app.update.disabledForTesting': true,
  'browser.aboutwelcome.enabled': false,
  'browser.newtab.preload': false,
  'browser.newtabpage.enabled': false,
  'browser.preonboarding.enabled': false,
  'browser.region.network.url': '',
  'browser.region.update.enabled': false,
  'browser.safebrowsing.blockedURIs.enabled': false,
  'browser.safebrowsing.downloads.enabled': false,
  'browser.safebrowsing.malware.enabled': false,
  'browser.safebrowsing.phishing.enabled': false,
  'browser.safebrowsing.update.enabled': false,
  'browser.search.update': false,
  'browser.shell.checkDefaultBrowser': false,
  'browser.startup.homepage_override.mstone': 'ignore',
  'browser.topsites.contile.enabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'datareporting.usage.uploadEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.getAddons.cache.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'telemetry.fog.test.localhost_port': -1,
  'toolkit.telemetry.server': '',
};

/** Whatever a later Firefox adds to that list goes to the page's own server, and no further. */
function proxyPrefs({ hostname, port }) {
  return {
    'network.proxy.type': 1,
    'network.proxy.http': hostname,
    'network.proxy.http_port': Number(port),
    'network.proxy.ssl': hostname,
    'network.proxy.ssl_port': Number(port),
    'network.proxy.allow_bypass': false,
    'network.proxy.failover_direct': false,
  };
}

/** Opens a loopback page in a headless Firefox with a temporary profile. `failure` rejects if Firefox ends. */
export function openInFirefox(url) {
  const profile = mkdtempSync(join(tmpdir(), 'stackglow-firefox-'));
  const prefs = Object.entries({ ...QUIET, ...proxyPrefs(new URL(url)) });
  const lines = prefs.map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`);
  writeFileSync(join(profile, 'user.js'), lines.join(''));
  const child = spawn(firefoxPath, ['--headless', '--no-remote', '--profile', profile, url], {
    env: {
      ...process.env,
      HOME: profile,
      MOZ_CRASHREPORTER_DISABLE: '1',
      // Without it, a release build ignores `services.settings.server`.
      MOZ_DISABLE_NONLOCAL_CONNECTIONS: '1',
    },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  let said = '';
  child.stderr.on('data', (text) => {
    said += text;
  });
  // Its other processes share the pipe, so this waits for them too.
  const closed = once(child, 'close');
  return {
    failure: closed.then(() => Promise.reject(new Error(`Firefox ended: ${said}`))),
    async close() {
      child.kill('SIGKILL');
      await closed;
      rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
