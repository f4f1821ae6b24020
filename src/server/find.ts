import { VERSION } from '../net/index.ts';
import { findServers } from './lan.ts';

const NOTHING_FOUND = `No Stackglow server was found on this network. Check that:
  - the host started it with --lan
  - the host's firewall lets in its port (TCP 45454 unless changed) and mDNS (UDP 5353)
  - both machines are on the same network, and not on a guest Wi-Fi
  - client isolation (AP isolation) is off in the router`;

export async function find(): Promise<void> {
  const servers = await findServers();
  if (servers.length === 0) console.log(NOTHING_FOUND);
  for (const { url, info } of servers) {
    console.log(`${url}  ${info.name}${info.version === VERSION ? '' : '  (a different version)'}`);
    if (info.rooms.length === 0) console.log('  no public rooms');
    for (const { code, mode, players, playing, host } of info.rooms) {
      const doing = playing ? 'playing' : 'waiting';
      console.log(`  ${url}#/room/${code}  ${mode}, ${players} ${doing}, hosted by ${host}`);
    }
  }
}
