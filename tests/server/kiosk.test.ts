import { expect, test } from 'vitest';
import { browserFlags } from '../../src/server/kiosk/browser-flags.ts';
import { serviceUnit } from '../../src/server/kiosk/service-unit.ts';

const plan = {
  path: '/usr/bin/chromium',
  profile: '/p',
  url: 'http://192.168.1.20:45454/#/kiosk',
  kiosk: true,
  extraFlags: [],
};

test('a cabinet trusts its own server’s origin and no other, and a window trusts none', () => {
  const trusted = (change) =>
    browserFlags({ ...plan, ...change }).filter((flag) => flag.includes('insecure-origin'));
  expect(trusted({})).toEqual(['--unsafely-treat-insecure-origin-as-secure=http://192.168.1.20:45454']);
  expect([trusted({ url: 'https://example.org/#/kiosk' }), trusted({ kiosk: false })]).toEqual([[], []]);
});

test.each([
  ['/home/edge/chromium', true],
  ['/usr/bin/microsoft-edge-stable', false],
  ['C:\\Program Files\\Microsoft\\Edge\\Application\\msedge.exe', false],
  ['/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge', false],
])('%s is put in its kiosk mode: %s', (path, inKioskMode) => {
  const flags = browserFlags({ ...plan, path });
  expect([flags.includes('--kiosk'), flags.includes('--start-fullscreen')]).toEqual([
    inKioskMode,
    !inKioskMode,
  ]);
});

test('a unit holds each word as systemd reads it back, and only the variables that the command reads', () => {
  const words = [
    '/usr/bin/node',
    '/my games/cli.js',
    'price=2&lang=zh',
    '100%$HOME',
    'a"b\\c\nUser=root',
    ';',
  ];
  const lines = serviceUnit(words, '/my 100%', { STACKGLOW_DATA: '/a $b%', SECRET: 'x' }).split('\n');
  expect(lines.filter((line) => /^(Exec|Environment|Working|User)/.test(line))).toEqual([
    'WorkingDirectory=/my 100%%',
    'Environment=DISPLAY=:0',
    'Environment="STACKGLOW_DATA=/a $b%%"',
    String.raw`ExecStart=/usr/bin/node "/my games/cli.js" "price=2&lang=zh" 100%%$$HOME "a\"b\\c\nUser=root" ";"`,
  ]);
});
