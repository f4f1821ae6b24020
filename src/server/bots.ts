import { setTimeout as sleep } from 'node:timers/promises';
import { dialServer, type Fault, RoomClient, type RoomEntry, standardSettings } from '../net/index.ts';
import { BOT_STEP_MS, BotPlayer } from './bot-player.ts';
import { type BotChoice, createBots, type SeatedBot } from './seated-bots.ts';

export interface BotsOptions extends BotChoice {
  server: string;
  room?: string;
}

const FAULT_TEXT: Partial<Record<Fault, string>> = {
  unreachable: 'No Stackglow server answers there',
  noRoom: 'No room has that code',
  full: 'The room is full',
  locked: 'The host has locked the room',
  banned: 'The host has banned this name from the room',
  barred: 'The operator has barred this name',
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
export async function seatBots({ server, room, ...choice }: BotsOptions): Promise<void> {
  const now = () => performance.now();
  const { level } = choice;
  const bots = await createBots(choice);
  const players: BotPlayer[] = [];
  const clients: RoomClient[] = [];

  async function seat(bot: SeatedBot, entry: RoomEntry): Promise<RoomClient> {
    const client = new RoomClient(entry, { dial: dialServer(server), now, ownWellOnly: true });
    clients.push(client);
    players.push(new BotPlayer(client, bot.driverFor));
    client.update();
    while (client.connection.status === 'connecting') await sleep(BOT_STEP_MS);
    if (!client.player) throw errorOf(client, server);
    return client;
  }

  async function leave(): Promise<void> {
    for (const client of clients) client.leave();
    // The "leave" messages need a moment to be sent.
    await Promise.all([sleep(200), ...bots.map((bot) => bot.quit?.())]);
  }
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => leave().then(() => process.exit(0)));

  try {
    const [opener, ...others] = bots;
    const entrant = { name: opener.name, level };
    const settings = standardSettings('versus', true);
    const first = await seat(
      opener,
      room ? { type: 'join', code: room, ...entrant } : { type: 'create', settings, ...entrant },
    );
    const code = first.player?.code ?? '';
    await Promise.all(others.map((bot) => seat(bot, { type: 'join', code, name: bot.name, level })));
    const link = (route: string) => new URL(`#/${route}`, server).href;
    console.log(
      JSON.stringify({ room: code, watch: link(`watch/${first.watchKey}`), join: link(`room/${code}`) }),
    );
    while (clients.some(({ connection }) => connection.status !== 'closed')) {
      for (const player of players) if (player.client.connection.status !== 'closed') player.update(now());
      await sleep(BOT_STEP_MS);
      for (const { failure } of bots) if (failure) throw failure;
    }
    if (first.connection.fault) throw errorOf(first, server);
  } finally {
    await leave();
  }
}
