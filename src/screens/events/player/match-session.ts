import { type Fault, Leaderboards } from '../../../net/index.ts';
import { OWN_SERVER } from '../../../shell/own-server.ts';
import type { Shell } from '../../../shell/shell.ts';
import { warn } from '../../../ui/notices.tsx';
import { RoomSession } from '../../online/room-session.ts';
import { t as online } from '../../online/text.ts';
import type { Attendance } from './attendance.ts';
import { t } from './text.ts';

/** These come with a ruling, a restart or a move, which the player's page explains itself. */
const EXPECTED_FAULTS: Fault[] = ['closed', 'noRoom', 'full', 'replaced', 'shutdown', 'lost'];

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

  /** The room closes soon after the match, so its replay then comes from the event. */
  override askForReplay(use: 'save' | 'review'): void {
    super.askForReplay(use);
    if (this.client.connection.status === 'open') return;
    const id = this.attendance.view.peek()?.last?.replay ?? '';
    void new Leaderboards(OWN_SERVER).replay(id).then((file) => {
      if (typeof file === 'string') warn(online(`fault_${file}`));
      else this.handleReplay(new TextDecoder().decode(file));
    });
  }

  /** The entrant's token already leads back to the seat. */
  protected override handleWelcome(): void {}

  /** The results stay on screen after the room has closed. */
  protected override handleFault(fault: Fault): void {
    if (!EXPECTED_FAULTS.includes(fault)) warn(online(`fault_${fault}`));
    if (typeof this.client.round?.result?.champion !== 'number') this.attendance.handleRoomFault(fault);
  }
}
