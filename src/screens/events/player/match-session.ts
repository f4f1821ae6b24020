import type { Fault } from '../../../net/index.ts';
import type { Shell } from '../../../shell/shell.ts';
import { RoomSession } from '../../online/room-session.ts';
import type { Attendance } from './attendance.ts';
import { t } from './text.ts';

/** A player's seat in the room of one of an event's matches. */
export class EventMatchSession extends RoomSession {
  constructor(
    shell: Shell,
    private readonly attendance: Attendance,
    code: string,
  ) {
    super(shell, {
      type: 'join',
      code,
      token: attendance.token,
      name: attendance.view.peek()?.self.name ?? '',
    });
  }

  override get isAtStake(): boolean {
    return true;
  }

  override get leavingCost(): string {
    return t('leavingLoses');
  }

  override leave(): void {
    this.attendance.leaveRoom();
  }

  /** The entrant's token already leads back to the seat. */
  protected override handleWelcome(): void {}

  /** The results stay on screen after the room has closed. */
  protected override handleFault(fault: Fault): void {
    if (typeof this.client.round?.result?.champion !== 'number') this.attendance.handleRoomFault(fault);
  }
}
