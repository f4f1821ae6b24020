import { useState } from 'preact/hooks';
import type { PlayerAction } from '../../../net/events/index.ts';
import { faultText } from '../fault-text.ts';
import type { Attendance } from './attendance.ts';

/** Sends a component's requests. `refusal` says why the last one failed. */
export function useRequest(attendance: Attendance) {
  const [refusal, setRefusal] = useState<string | null>(null);
  const send = (action: PlayerAction) => {
    setRefusal(null);
    attendance.act(action).catch((error) => setRefusal(faultText(error)));
  };
  return { send, refusal };
}
