import { execFileSync, spawnSync } from 'node:child_process';
import { expect, onTestFinished, test } from 'vitest';
import { addressesOf } from '../../src/server/addresses.ts';
import { runCli } from './cli-process.ts';

const ip = (command) => execFileSync('ip', command.split(' '), { stdio: 'pipe' });

/** Two network namespaces joined by one cable, with no route to anywhere else. Null if they cannot be made. */
function twoMachines() {
  const names = ['host', 'guest'].map((name) => `stackglow-${process.pid}-${name}`);
  onTestFinished(() => {
    for (const name of names) spawnSync('ip', ['netns', 'delete', name]);
  });
  try {
    for (const name of names) ip(`netns add ${name}`);
    ip(`link add cable netns ${names[0]} type veth peer name cable netns ${names[1]}`);
  } catch {
    return null;
  }
  return names.map((name, n) => {
    ip(`-n ${name} address add 192.168.77.${n + 1}/24 dev cable`);
    for (const device of ['lo', 'cable']) ip(`-n ${name} link set ${device} up`);
    const wrapper = ['netns', 'exec', name];
    return {
      stackglow(...args) {
        const run = runCli(args, ['ip', ...wrapper]);
        onTestFinished(() => run.stop());
        return run;
      },
      /** The JSON at a URL, or the code of the failure. */
      get(url) {
        const script = `fetch('${url}').then((r) => r.text(), (e) => JSON.stringify(e.cause.code)).then(console.log)`;
        return JSON.parse(String(execFileSync('ip', [...wrapper, process.execPath, '-e', script])));
      },
      udpSockets: () => String(ip(`${wrapper.join(' ')} ss -Huan`)).trim(),
    };
  });
}

test("guests are given a real adapter's address first, or the one that was chosen", () => {
  const adapter = (address, mac = '3c:22:fb:00:00:01') => [{ address, mac, family: 'IPv4', internal: false }];
  const interfaces = {
    'Ethernet 2': adapter('192.168.56.1', '0a:00:27:00:00:0c'),
    'vEthernet (WSL)': adapter('192.168.80.1'),
    docker0: adapter('172.17.0.1'),
    Ethernet: adapter('169.254.3.4'),
    'Wi-Fi': adapter('172.20.10.2'),
  };
  const first = (chosen) => addressesOf('0.0.0.0', chosen, interfaces)[0];
  expect([undefined, 'docker0', '192.168.56.1'].map(first)).toEqual([
    '172.20.10.2',
    '172.17.0.1',
    '192.168.56.1',
  ]);
});

const NO_NAMESPACES = 'network namespaces need Linux, root and the ip command';

test('with --lan, another machine finds the server and its rooms', async ({ skip }) => {
  const [host, guest] = twoMachines() ?? skip(NO_NAMESPACES);
  const server = host.stackglow('--lan');
  await server.printed(/[█▀▄]{5}/);
  expect(server.stdout).toContain('http://192.168.77.1:45454/');
  const bots = guest.stackglow('bots', '--server', '192.168.77.1:45454', '--count', '1');
  const { room } = JSON.parse(await bots.printed(/.*\n/));

  const { stdout } = await guest.stackglow('find').exited;
  expect(stdout).toContain(`http://192.168.77.1:45454/#/room/${room}  versus, 1 waiting`);

  // What "Search LAN" shows on the guest's own server, which leaves itself out.
  await guest.stackglow('--lan').printed(/Guests/);
  expect(guest.get('http://127.0.0.1:45454/api/lan')).toMatchObject([
    { url: 'http://192.168.77.1:45454/', info: { rooms: [{ code: room }] } },
  ]);
});

test('without --lan nothing leaves loopback, and find says what to check', async ({ skip }) => {
  const [host, guest] = twoMachines() ?? skip(NO_NAMESPACES);
  await host.stackglow().printed(/http/);
  expect(host.get('http://127.0.0.1:45454/api/lan')).toEqual([]);
  expect(host.udpSockets()).toBe('');
  expect(guest.get('http://192.168.77.1:45454/api/server')).toBe('ECONNREFUSED');
  const { stdout } = await guest.stackglow('find').exited;
  expect(stdout).toMatch(/No Stackglow server.*firewall.*guest Wi-Fi.*client isolation/s);
});
