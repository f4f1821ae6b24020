import { isBatch } from '../../net/index.ts';
import type { Peer } from '../peer-group.ts';

const MAX_GATHERED = 200;

/** A room's incoming messages, which it gets in the order of their arrival. */
export class Inbox {
  private gathered: { peer: Peer; bytes: Uint8Array }[] = [];

  /** While `gathers` holds, batches wait for `deliver`. Handling several at once makes better use of the CPU's cache. */
  constructor(
    private readonly room: { receive(peer: Peer, bytes: Uint8Array): void },
    private readonly gathers: () => boolean,
  ) {}

  add(peer: Peer, bytes: Uint8Array): void {
    const waiting = this.gathered.push({ peer, bytes });
    if (!isBatch(bytes) || !this.gathers() || waiting > MAX_GATHERED) this.deliver();
  }

  deliver(): void {
    const { gathered } = this;
    if (gathered.length === 0) return;
    this.gathered = [];
    for (const { peer, bytes } of gathered) this.room.receive(peer, bytes);
  }
}
