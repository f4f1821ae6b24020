import { setTimeout as sleep } from 'node:timers/promises';
import { shareBudget } from '../bot/index.ts';
import { dialServer, type Fault, RoomClient, type RoomEntry, standardSettings } from '../net/index.ts';
import { BotPlayer } from './bot-player.ts';
import { BotThread } from './bot-thread.ts';

export interface BotsOptions {
  server: string;
  room?: string;
  count: number;
  level: number;
  pps?: number;
}

const STEP_MS = 15;

const FAULT_TEXT: Partial<Record<Fault, string>> = {
  unreachable: 'No Stackglow server answers there',
  noRoom: 'No room has that code',
  full: 'The room is full',
  version: 'The server runs a different version',
  busy: 'The server has no space for another room',
  tooMany: 'The server takes no more from this address for now',
  removed: 'The host removed the bots',
  closed: 'The room has closed',
  shutdown: 'The server has stopped',
  lost: 'The connection was lost',
};

function errorOf({ connection: { fault } }: RoomClient, server: string): Error {
  return new Error(
    `${(fault && FAULT_TEXT[fault]) ?? `The server dropped the bots for ${fault}`} (${server})`,
  );
}

/** Seats bots, and plays until a signal comes or none of them is left. */
export async function seatBots({ server, room, count, level, pps }: BotsOptions): Promise<void> {
  const now = () => performance.now();
  const planner = new BotThread().plan;
  const spec = { level, piecesPerSecond: pps };
  const [nodes] = shareBudget(Array.from({ length: count }, () => spec));
  const players: BotPlayer[] = [];
  const clients: RoomClient[] = [];

  async function seat(entry: RoomEntry): Promise<RoomClient> {
    const client = new RoomClient(entry, { dial: dialServer(server), now, ownWellOnly: true });
    players.push(new BotPlayer(client, { ...spec, nodes, planner, seed: clients.push(client) }));
    client.update();
    while (client.connection.status === 'connecting') await sleep(STEP_MS);
    if (!client.player) throw errorOf(client, server);
    return client;
  }

  async function leave(): Promise<void> {
    for (const client of clients) client.leave();
    // The "leave" messages need a moment to be sent.
    await sleep(200);
  }
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => leave().then(() => process.exit(0)));

  try {
    const bot = { name: 'Bot', level };
    const settings = standardSettings('versus', true);
    const first = await seat(
      room ? { type: 'join', code: room, ...bot } : { type: 'create', settings, ...bot },
    );
    const code = first.player?.code ?? '';
    await Promise.all(Array.from({ length: count - 1 }, () => seat({ type: 'join', code, ...bot })));
    const link = (route: string) => new URL(`#/${route}`, server).href;
    console.log(
      JSON.stringify({ room: code, watch: link(`watch/${first.watchKey}`), join: link(`room/${code}`) }),
    );
    while (clients.some(({ connection }) => connection.status !== 'closed')) {
      for (const player of players) if (player.client.connection.status !== 'closed') player.update(now());
      await sleep(STEP_MS);
    }
    if (first.connection.fault) throw errorOf(first, server);
  } finally {
    await leave();
  }
}
