import { Counter, collectDefaultMetrics, Gauge, Registry } from 'prom-client';
import type { Room } from './room/room.ts';

function counter(name: string, help: string, ...labelNames: string[]): Counter {
  return new Counter({ name: `stackglow_${name}_total`, help, labelNames, registers: [] });
}

export const counters = {
  results: counter('results', 'Runs and matches stored', 'kind'),
  dismissals: counter('dismissals', 'Connections that the server ended, by reason', 'fault'),
  databaseFailures: counter('database_failures', 'Uses of the database that failed'),
};

const ROOM_GAUGES: [name: string, help: string, count: (room: Room) => number][] = [
  ['rooms', 'Open rooms', () => 1],
  ['rounds', 'Rounds being played', ({ series }) => Number(series.phase === 'round')],
  ['players', 'Players connected to rooms', ({ roster }) => roster.members.filter(({ peer }) => peer).length],
  ['watchers', 'Spectators connected to rooms', ({ feed }) => feed.spectators.size],
];

/** The figures of one process, for Prometheus. */
export function metricsOf(rooms: ReadonlyMap<Room, unknown>): Registry {
  const register = new Registry();
  // The default samples the event loop 100 times a second, which an idle server should not pay for.
  collectDefaultMetrics({ register, eventLoopMonitoringPrecision: 100 });
  for (const metric of Object.values(counters)) register.registerMetric(metric);
  for (const [name, help, count] of ROOM_GAUGES) {
    const gauge: Gauge = new Gauge({
      name: `stackglow_${name}`,
      help,
      registers: [register],
      collect: () => gauge.set([...rooms.keys()].reduce((sum, room) => sum + count(room), 0)),
    });
  }
  return register;
}
