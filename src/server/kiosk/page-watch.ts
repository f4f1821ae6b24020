import * as v from 'valibot';
import { withDeadline } from '../deadline.ts';
import type { BrowserPlan } from './browser-flags.ts';
import { CHECK_EVERY_MS, statusAt } from './child.ts';
import type { DevTools } from './devtools.ts';
import { pause } from './keep-running.ts';

/** A page that is starting compiles its shaders, and gets this many times as long to answer. */
const STARTING_FACTOR = 3;
const SERVER_TIMEOUT_MS = 3000;

/** Runs in the page. An operator who has left the kiosk for the ordinary menu still sees the game. */
const READ_STATE = `({
  failedToLoad: location.protocol === 'chrome-error:',
  showsGame: !!document.querySelector(location.hash.startsWith('#/kiosk') ? '.kiosk' : '[data-phase]'),
  screen: { width: screen.width, height: screen.height },
  fillsScreen: outerWidth >= screen.width - 1 && outerHeight >= screen.height - 1,
})`;
const StateSchema = v.object({
  failedToLoad: v.boolean(),
  showsGame: v.boolean(),
  screen: v.object({ width: v.number(), height: v.number() }),
  fillsScreen: v.boolean(),
});
type State = v.InferOutput<typeof StateSchema>;

export const PAGE_CLOSED = 'its page was closed';

/** Asks a browser's page every second whether it is there. */
export class PageWatch {
  private sessionId?: string;
  private hasShownGame = false;

  constructor(
    private readonly devTools: DevTools,
    private readonly plan: BrowserPlan,
    private readonly timeoutMs: number,
  ) {}

  /** Resolves with what has gone wrong. */
  untilLost(signal: AbortSignal): Promise<string> {
    const { devTools } = this;
    return new Promise((resolve) => {
      devTools.once('Inspector.targetCrashed', () => resolve('its page crashed'));
      devTools.once('Target.detachedFromTarget', () => resolve(PAGE_CLOSED));
      void this.poll(signal).then(resolve);
    });
  }

  private get allowedMs(): number {
    return this.timeoutMs * (this.hasShownGame ? 1 : STARTING_FACTOR);
  }

  private async poll(signal: AbortSignal): Promise<string> {
    const { plan } = this;
    let [answeredAt, healthyAt] = [performance.now(), performance.now()];
    for (; !signal.aborted; await pause(CHECK_EVERY_MS, signal)) {
      // A page that is between two documents refuses, and the next try finds the new one.
      const state = await withDeadline(this.read(), this.allowedMs).catch(() => null);
      const now = performance.now();
      if (state) answeredAt = now;
      if (now - answeredAt >= this.allowedMs) return `its page did not answer for ${this.allowedMs / 1000} s`;
      if (!state) continue;
      if (plan.kiosk && state.showsGame && !this.hasShownGame && !state.fillsScreen)
        this.fillScreen(state).catch(() => {});
      this.hasShownGame ||= state.showsGame;
      if (state.showsGame || (!plan.kiosk && !state.failedToLoad)) healthyAt = now;
      // While the server is away, a new start would end on the same error page.
      else if ((await statusAt(plan.url, SERVER_TIMEOUT_MS)) !== 200) healthyAt = now;
      else if (now - healthyAt >= this.timeoutMs * STARTING_FACTOR) return 'its page shows no game';
      else if (state.failedToLoad) this.devTools.send('Page.reload', {}, this.sessionId).catch(() => {});
    }
    return 'it was stopped';
  }

  private async read(): Promise<State> {
    this.sessionId ??= await this.attach();
    const asked = { expression: READ_STATE, returnByValue: true };
    const { result } = await this.devTools.send('Runtime.evaluate', asked, this.sessionId);
    return v.parse(StateSchema, result.value);
  }

  /** On a bare X display, there is no window manager to give a fullscreen window its size. */
  private async fillScreen({ screen }: State): Promise<void> {
    const { devTools } = this;
    const { windowId } = await devTools.send('Browser.getWindowForTarget', {}, this.sessionId);
    for (const bounds of [
      { windowState: 'normal' },
      { left: 0, top: 0, ...screen },
      { windowState: 'fullscreen' },
    ])
      await devTools.send('Browser.setWindowBounds', { windowId, bounds });
  }

  private async attach(): Promise<string> {
    const { devTools } = this;
    const { targetInfos } = await devTools.send('Target.getTargets');
    const page = targetInfos.find(({ type }) => type === 'page');
    if (!page) throw new Error('The browser has no page yet');
    const { sessionId } = await devTools.send('Target.attachToTarget', {
      targetId: page.targetId,
      flatten: true,
    });
    return sessionId;
  }
}
