import { signal } from '@preact/signals';
import type { Fault, Message, RatingChange } from '../../net/index.ts';
import { identity, keepSeat, seatToken } from '../../shell/identity.ts';
import type { Shell } from '../../shell/shell.ts';
import { inform, warn } from '../../ui/notices.tsx';
import { RoomSession } from '../online/room-session.ts';
import { t as online } from '../online/text.ts';
import { t } from './text.ts';

/** A match that the queue has made. */
export class QueueMatchSession extends RoomSession {
  /** The player's rating over the match so far, as it is stored. */
  readonly ratingChange = signal<RatingChange | null>(null);
  private begun = false;

  constructor(shell: Shell, code: string) {
    super(shell, { type: 'join', code, token: seatToken(code), ...identity() });
  }

  override get leavingCost(): string {
    return t('leavingLoses');
  }

  override leave(): void {
    this.leaveGuard.leave('');
  }

  protected override handleWelcome(code: string, token: string): void {
    keepSeat(code, token);
  }

  /** The results show the rating, so no notice does after each round. */
  protected override handleMessage(message: Message): void {
    this.begun ||= message.type === 'round';
    if (message.type === 'stored') this.ratingChange.value = message.rating;
    super.handleMessage(message.type === 'stored' ? { ...message, rating: null } : message);
  }

  protected override handleFault(fault: Fault): void {
    const wasPaired = !this.begun && this.client.player !== null && fault !== 'replaced';
    if (wasPaired) inform(t('noShow'));
    else if (fault === 'noRoom') inform(t('over'));
    else if (fault === 'locked') warn(t('noSeat'));
    else warn(online(`fault_${fault}`));
    this.leaveGuard.leave(wasPaired ? 'queue' : '');
  }
}
