import { formatTime } from '../../ui/format.ts';
import type { FollowedEvent } from './followed-event.ts';

/** The time that a called match's players have left. Only this renders again as the seconds pass. */
export function Deadline({
  event,
  deadline,
}: {
  event: Pick<FollowedEvent, 'now'>;
  deadline: number | null;
}) {
  if (deadline === null) return null;
  return <span data-stat="deadline">{formatTime(Math.max(0, deadline - event.now.value), 0)}</span>;
}
