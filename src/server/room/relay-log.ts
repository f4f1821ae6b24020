import { ByteReader, ByteWriter, type RoundRecord, recordRound, type Seat } from '../../game/index.ts';
import { readRelay, type WellUpdate, writeRelay } from '../../net/index.ts';

/**
 * A round as it has been relayed. It takes commands out of the seats' logs and keeps only the bytes that
 * were sent: as objects, those of a thousand players would take 40 MB a minute.
 */
export class RelayLog {
  /** Where each well's last update ended, or -1 before its first piece. */
  private readonly relayedUntil: number[];
  private readonly relays = new ByteWriter();

  constructor(private readonly seats: Seat[]) {
    this.relayedUntil = seats.map(() => -1);
  }

  /** All that has been confirmed since the last call, or null. `onlySeat` is set if it is all of one well. */
  nextRelay(): { bytes: Uint8Array; onlySeat: number | null } | null {
    let updates: WellUpdate[] | undefined;
    for (const { index, game, log, events } of this.seats) {
      const since = this.relayedUntil[index];
      if (since < 0 ? !game.piece && !game.end : since === game.time && log.length === 0) continue;
      updates ??= [];
      updates.push({ seat: index, since: Math.max(0, since), until: game.time, commands: log.splice(0) });
      this.relayedUntil[index] = game.time;
      events.length = 0;
    }
    if (!updates) return null;
    const bytes = writeRelay(updates);
    this.relays.varint(bytes.length).bytes(bytes);
    return { bytes, onlySeat: updates.length === 1 ? updates[0].seat : null };
  }

  record(): RoundRecord {
    const wells = this.seats.map(() => ({ until: 0, log: [] as WellUpdate['commands'] }));
    for (const reader = new ByteReader(this.relays.finish()); reader.remaining > 0; ) {
      const bytes = reader.bytes(reader.varint());
      for (const { seat, until, commands } of readRelay(
        { type: 'relay', bytes },
        (seat) => wells[seat].until,
      )) {
        wells[seat].until = until;
        wells[seat].log.push(...commands);
      }
    }
    return recordRound(
      this.seats.map(({ game, log, index }) => ({ game, log: wells[index].log.concat(log) })),
    );
  }
}
