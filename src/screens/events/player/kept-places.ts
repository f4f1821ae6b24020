import { hex } from '@scure/base';
import * as v from 'valibot';
import { SecretSchema } from '../../../net/index.ts';
import { tryStorage } from '../../../shell/identity.ts';
import { readTabItem, writeTabItem } from '../../../shell/tab-storage.ts';

// The places in an event that this browser holds. Several players may share it, and each tab remembers whose it is.

const PlacesSchema = v.array(v.object({ token: SecretSchema, name: v.string() }));
export type KeptPlace = v.InferOutput<typeof PlacesSchema>[number];

const itemOf = (key: string) => `stackglow.entrant.${key}`;

export function newToken(): string {
  return hex.encode(crypto.getRandomValues(new Uint8Array(16)));
}

/** The one that was last used comes first. */
export function keptPlaces(key: string): KeptPlace[] {
  return tryStorage(() => v.parse(PlacesSchema, JSON.parse(localStorage.getItem(itemOf(key)) ?? '[]'))) ?? [];
}

/**
 * This tab's own token, which is empty until somebody signs up in it. A new tab takes the last one, so that scanning the
 * QR code again leads back to the same place.
 */
export function currentToken(key: string): string | null {
  return readTabItem(itemOf(key)) ?? keptPlaces(key).at(0)?.token ?? null;
}

/** A null `name` forgets the place. */
export function keepPlace(key: string, token: string, name: string | null): void {
  const others = keptPlaces(key).filter((place) => place.token !== token);
  const places = name === null ? others : [{ token, name }, ...others];
  tryStorage(() => localStorage.setItem(itemOf(key), JSON.stringify(places)));
  keepInTab(key, token);
}

export function keepInTab(key: string, token: string): void {
  writeTabItem(itemOf(key), token);
}
