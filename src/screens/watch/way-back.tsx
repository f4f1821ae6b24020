import { previousRoute } from '../../shell/router.ts';

/** Lets Esc and a pad leave a broadcast that was opened from another screen. One that a link opened stays on air. */
export function WayBack() {
  return previousRoute() && <button type="button" hidden data-back onClick={() => history.back()} />;
}
