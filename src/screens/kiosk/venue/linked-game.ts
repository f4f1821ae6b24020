import { signal } from '@preact/signals';
import type { Fault } from '../../../net/index.ts';
import { RoomSession } from '../../online/room-session.ts';

/** A cabinet's seat in a room. It never changes the address, and leaves a fault or a replay for its step to find. */
export class LinkedGame extends RoomSession {
  readonly fault = signal<Fault | null>(null);
  replay: string | null = null;

  protected override handleWelcome(): void {}

  protected override handleReplay(file: string): void {
    this.replay = file;
  }

  protected override handleFault(fault: Fault): void {
    this.fault.value = fault;
  }
}
