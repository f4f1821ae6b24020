import type { Store } from '../database/store.ts';
import type { Cluster } from '../hosting/cluster.ts';
import type { RoomHost } from '../hosting/room-host.ts';
import { metricsOf } from '../metrics.ts';
import { Reply, type Routes } from './api.ts';

export function operatorRoutes(roomHost: RoomHost, store: Store, cluster: Cluster | null): Routes {
  const metrics = metricsOf(roomHost.rooms);
  return {
    /** 503 tells a balancer to send new players elsewhere. Rooms need no database, so without one it is still 200. */
    'GET /health': async () => {
      const database = (await store.isHealthy()) ? 'up' : 'down';
      const redis = cluster ? (cluster.up ? 'up' : 'down') : undefined;
      const degraded = database === 'down' || redis === 'down';
      const status = roomHost.draining ? 'stopping' : degraded ? 'degraded' : 'ok';
      return new Reply(
        JSON.stringify({ status, database, redis }),
        roomHost.draining || redis === 'down' ? 503 : 200,
      );
    },
    'GET /metrics': async () =>
      new Reply(await metrics.metrics(), 200, { 'Content-Type': metrics.contentType }),
  };
}
