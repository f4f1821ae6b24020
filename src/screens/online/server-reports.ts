import type { Message, OwnWell } from '../../net/index.ts';
import { inform, warn } from '../../ui/notices.tsx';
import { t } from './text.ts';

/** Tells a player what it cost them that the server had to play their well. */
export function reportTakeover(own: OwnWell): void {
  if (own.undonePieces > 0) warn(t('piecesUndone', { count: own.undonePieces }));
  else inform(t('caughtUp'));
  own.undonePieces = 0;
}

/** Turns the server's notices, refusals and news of stored matches into notices on the page. */
export class ServerReports {
  /** Whether the server has said that a round is not stored, and has not stored it since. */
  private awaitsStoring = false;
  private lastRating = '';

  handleMessage(message: Message): void {
    if (message.type === 'refusal') {
      warn(t(`refusal_${message.refusal}`));
    } else if (message.type === 'notice') {
      this.awaitsStoring ||= message.notice === 'notStored';
      warn(t(`notice_${message.notice}`));
    } else if (message.type === 'stored') {
      const rating = message.rating ? t('newRating', { ...message.rating }) : '';
      // A match is stored again after a ruling, which leaves the rating as it was.
      const news = [this.awaitsStoring && t('nowStored'), rating !== this.lastRating && rating].filter(
        Boolean,
      );
      if (news.length > 0) inform(news.join(' '));
      this.awaitsStoring = false;
      this.lastRating = rating;
    }
  }
}
