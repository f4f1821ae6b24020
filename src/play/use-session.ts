import { useLayoutEffect } from 'preact/hooks';
import { useActivity } from '../shell/activity.ts';
import { guardLeaving, previousRoute, route } from '../shell/router.ts';
import type { Shell } from '../shell/shell.ts';
import type { WellSession } from './well-session.ts';

/** The finished game that was last left for a replay. */
let waiting: { address: string; session: WellSession } | null = null;

/** Runs a session while its screen shows. Back from a replay gives the same session, with its results. */
export function useSession<T extends WellSession>(shell: Shell, make: () => T): T {
  const session = useActivity(shell, () => {
    const returned = waiting?.address === location.hash && previousRoute()?.name === 'replay';
    // The same address is the same screen, so the session is of the same class.
    return returned ? (waiting?.session as T) : make();
  });
  useLayoutEffect(() => {
    const address = location.hash;
    waiting = null;
    return () => {
      if (session.phase.peek() === 'over' && route.peek().name === 'replay') waiting = { address, session };
    };
  }, [session]);
  // A swipe from a phone's edge goes back, and is easily made while playing.
  useLayoutEffect(() => guardLeaving((by) => by === 'history' && session.askBeforeLeaving()), [session]);
  return session;
}
