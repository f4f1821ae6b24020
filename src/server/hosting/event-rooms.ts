import { matchMaker } from '@colyseus/core';
import type { ServerEnv } from '../env.ts';
import { EVENT_TICK_MS, EventHost } from '../events/event-host.ts';
import type { RoomOrder } from '../events/event-runner.ts';
import type { EventStore } from '../events/event-store.ts';
import { MatchReservation } from '../events/match-reservation.ts';
import type { ServerLimits } from '../limits.ts';
import type { Cluster } from './cluster.ts';
import { type OrderedRoom, ROOM_TYPE, type RoomHost } from './room-host.ts';
import { findRooms } from './room-list.ts';

/** Redis may lose the list of rooms, which each process then puts right within 5 s. */
const CLUSTER_LISTING_LAG_MS = 6000;

/** Runs this process's events on Colyseus's rooms, until `close` is called. */
export function hostEvents(
  store: EventStore,
  roomHost: RoomHost,
  cluster: Cluster | null,
  limits: ServerLimits,
) {
  const host = new EventHost({
    store,
    date: Date.now,
    canRunEvents: () => !roomHost.draining && (cluster?.up ?? true),
    rooms: {
      spare: () => Math.max(0, limits.rooms - roomHost.rooms.size),
      async open(order) {
        const options: OrderedRoom = { order };
        await matchMaker.createRoom(ROOM_TYPE, options);
      },
      running: async () => new Set((await findRooms({ reserved: 'running' })).map(({ roomId }) => roomId)),
      listingLagMs: cluster ? CLUSTER_LISTING_LAG_MS : 0,
    },
  });
  roomHost.makeEventRoom = async (order: RoomOrder, env: ServerEnv) =>
    (await MatchReservation.of(await host.find(order.event), order)).makeRoom(env);
  const ticker = setInterval(() => void host.tick(), EVENT_TICK_MS);
  return { host, close: () => clearInterval(ticker) };
}
