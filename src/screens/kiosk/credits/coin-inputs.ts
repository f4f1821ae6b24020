import * as v from 'valibot';
import type { Press } from '../../../input/index.ts';

/** A coin door has up to two slots, and a service button inside, which gives a credit without a coin. */
export const COIN_INPUTS = ['coin', 'coin2', 'service'] as const;
export type CoinInput = (typeof COIN_INPUTS)[number];

const control = (standard: string | null) => v.optional(v.nullable(v.string()), standard);
const binding = (key: string | null) => v.optional(v.object({ keys: control(key), pad: control(null) }), {});

/** The service button gives games away, so no key does that until the operator binds one. */
export const CoinBindingsSchema = v.object({
  coin: binding('Digit5'),
  coin2: binding(null),
  service: binding(null),
});
export type CoinBindings = v.InferOutput<typeof CoinBindingsSchema>;

export function coinInputOf(
  { device, control }: Pick<Press, 'device' | 'control'>,
  bindings: CoinBindings,
): CoinInput | undefined {
  return device === 'touch' ? undefined : COIN_INPUTS.find((input) => bindings[input][device] === control);
}

/** Gives a control to an input, and takes it from any other. The input's own control unbinds it. */
export function rebound(
  bindings: CoinBindings,
  input: CoinInput,
  device: 'keys' | 'pad',
  control: string,
): CoinBindings {
  const changed = structuredClone(bindings);
  const holder = coinInputOf({ device, control }, bindings);
  if (holder) changed[holder][device] = null;
  if (holder !== input) changed[input][device] = control;
  return changed;
}

/** A switch bounces for up to some 30 ms. An acceptor that sends a pulse for each unit of a coin leaves about 100 between them. */
const SETTLE_MS = 60;

/** Tells a switch that closes from one that bounces, as it closes or as it opens. */
export class Debouncer {
  private readonly changedAt = new Map<string, number>();

  /** True if the switch has closed after lying still. It must be told of every change. */
  closes({ device, pad, control, down, time }: Press): boolean {
    const name = `${device} ${pad} ${control}`;
    const stillFor = time - (this.changedAt.get(name) ?? Number.NEGATIVE_INFINITY);
    this.changedAt.set(name, time);
    return down && stillFor >= SETTLE_MS;
  }
}
