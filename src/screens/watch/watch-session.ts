import type { CameraCue } from '../../shell/activity.ts';
import { OWN_SERVER } from '../../shell/own-server.ts';
import type { Shell } from '../../shell/shell.ts';
import { BroadcastSession } from './broadcast-session.ts';
import { RoomBroadcast } from './room-broadcast.ts';
import { dialUnattended } from './unattended-dial.ts';
import type { WatchOptions } from './watch-options.ts';

/** A spectator's view of one room. */
export class WatchSession extends BroadcastSession {
  readonly room: RoomBroadcast;

  constructor(shell: Shell, key: string, options: WatchOptions) {
    super(shell, options);
    this.room = new RoomBroadcast(shell, { url: OWN_SERVER, dial: dialUnattended(OWN_SERVER) }, key, options);
  }

  get cameraCue(): CameraCue | null {
    return this.room.cameraCue;
  }

  override start(): void {
    super.start();
    this.room.show();
    this.onStop(() => this.room.stop());
    this.onStop(
      this.room.phase.subscribe((phase) => {
        this.phase.value = phase;
      }),
    );
  }

  frame(now: number): void {
    this.room.frame(now);
  }

  protected step(now: number): void {
    this.room.step(now);
  }
}
