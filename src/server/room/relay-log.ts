import { ByteReader, ByteWriter, type RoundRecord, recordRound, type Seat } from '../../game/index.ts';
import { readRelay, type WellUpdate, writeRelay } from '../../net/index.ts';

/**
 * A round as it has been relayed. It moves commands out of the seats' logs and keeps only the bytes that were
 * sent, because a server that kept every command as an object would need 40 MB a minute for 1,000 players.
 */
export class RelayLog {
  /** The size of all relays so far, which is about what the round adds to a replay. */
  bytes = 0;
  /** Where each well's last update ended, or -1 before its first piece. */
  private readonly relayedUntil: number[];
  private readonly relays = new ByteWriter();

  constructor(private readonly seats: Seat[]) {
    this.relayedUntil = seats.map(() => -1);
  }

  /** Encodes what has been confirmed since the last call, if anything has. `onlySeat` is set if only one well has news. */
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
    this.bytes += bytes.length;
    this.relays.varint(bytes.length).bytes(bytes);
    return { bytes, onlySeat: updates.length === 1 ? updates[0].seat : null };
  }

  /** Pieces placed in all wells. */
  get pieces(): number {
    return this.seats.reduce((sum, { game }) => sum + game.pieces, 0);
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
