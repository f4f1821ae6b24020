import { computed, effect, signal } from '@preact/signals';
import type { Press } from '../../input/index.ts';
import type { Activity } from '../../shell/activity.ts';
import { go } from '../../shell/router.ts';
import type { Shell } from '../../shell/shell.ts';
import { defaultSettings, requestPersistence } from '../../storage/index.ts';
import { warn } from '../../ui/notices.tsx';
import { fillScreen, shutExits } from './cabinet.ts';
import type { Choice, Outcome } from './games/game.ts';
import type { KioskData } from './kiosk-data.ts';
import { Lockout } from './lockout.ts';
import { recoverFromFaults } from './recovery.ts';
import { Attract } from './steps/attract.tsx';
import { Choose } from './steps/choose.tsx';
import { Operator, steerWidgets } from './steps/operator.tsx';
import { PinPrompt } from './steps/pin-prompt.tsx';
import { Play } from './steps/play.tsx';
import { Result } from './steps/result.tsx';
import type { Step } from './steps/step.ts';
import { menuInputOf, Repeater, sameControl, sideOf } from './stick.ts';
import { t } from './text.ts';
import { stayAwake, type Wakefulness } from './wake-lock.ts';

/** How long the button that ends the attract loop must stay down to ask for the PIN. */
export const OPERATOR_HOLD_MS = 4000;
const IDLE_WARNING_MS = 10_000;

/** What the kiosk remembers of whoever is at it, from game to game. */
interface Visit {
  choice?: Choice;
  initials: string[];
}

/** Goes from step to step, hands each its presses, and goes back to the attract loop when they stop. */
export class Kiosk implements Activity {
  /** Each step gets a fresh tree of components, by its serial. */
  readonly shown = signal<{ step: Step; serial: number } | null>(null);
  readonly phase = computed(() => this.shown.value?.step.phase.value ?? 'attract');
  /** Seconds until the attract loop, once that is near. */
  readonly leavingIn = signal<number | null>(null);
  readonly wakefulness = signal<Wakefulness>('held');
  readonly lockout = new Lockout();
  visit: Visit = { initials: [] };

  private readonly running = new AbortController();
  private readonly repeater = new Repeater();
  private activeAt = 0;
  private wakingPress: Press | null = null;

  /** `idle` is a link's idle time in seconds, which outranks the operator's. */
  constructor(
    readonly shell: Shell,
    readonly data: KioskData,
    readonly idle?: number,
  ) {}

  start(): void {
    const { signal } = this.running;
    shutExits(signal);
    recoverFromFaults({ reset: () => this.attract(), pause: () => this.interrupt() }, signal);
    stayAwake((state) => {
      this.wakefulness.value = state;
      if (state !== 'held') warn(t(`wake_${state}`));
    }, signal);
    for (const type of ['pointerup', 'input']) addEventListener(type, () => this.notice(), { signal });
    const stopFollowing = effect(() => this.followSettings());
    signal.addEventListener('abort', stopFollowing);
    // Otherwise the browser may drop the scores when the disk runs low.
    void requestPersistence();
    // A cabinet has no keyboard to win the focus back with.
    this.shell.pads.needsFocus = false;
    signal.addEventListener('abort', this.data.followOtherTabs());
    this.attract();
  }

  stop(): void {
    this.running.abort();
    this.shell.pads.needsFocus = true;
    this.step?.stop?.();
    this.shell.preferences.draft.value = null;
  }

  attract(): void {
    this.visit = { initials: [] };
    this.show(new Attract(this));
  }

  choose(): void {
    this.show(new Choose(this));
  }

  play(choice: Choice): void {
    this.visit.choice = choice;
    this.show(new Play(this, choice));
  }

  /** Keeps the marks at once, and returns what shows them. */
  record(choice: Choice, outcome: Outcome): () => void {
    const result = new Result(this, choice.mode, outcome);
    return () => this.show(result);
  }

  askForPin(purpose: PinPrompt['purpose']): void {
    this.show(new PinPrompt(this, purpose));
  }

  operate(): void {
    this.show(new Operator(this));
  }

  leave(): void {
    this.running.abort();
    go('');
  }

  handlePress(press: Press): boolean {
    const { step } = this;
    const { controls } = this.data.settings.peek();
    if (press.down) this.notice();
    else this.repeater.release(press);
    if (this.wakingPress && (press.down || sameControl(press, this.wakingPress))) this.wakingPress = null;
    if (!step || step.handlePress?.(press)) return true;
    const input = menuInputOf(press, controls);
    if (step.forOperator) return steerWidgets(press, input, controls.solo);
    if (!press.down) return true;

    const steer = () => step.steer?.(input, sideOf(press, controls));
    if (input === 'up' || input === 'down') this.repeater.hold(press, steer);
    steer();
    if (step instanceof Attract) this.wakingPress = press;
    // Used or not, so that no key reaches the browser or the app's shortcuts.
    return true;
  }

  frame(now: number): void {
    this.watchIdleness(now);
    if (this.wakingPress && now - this.wakingPress.time >= OPERATOR_HOLD_MS)
      this.askForPin(this.data.settings.peek().pin ? 'enter' : 'choose');
    this.repeater.frame(now);
    this.step?.frame?.(now);
  }

  interrupt(): void {
    this.step?.interrupt?.();
  }

  private get step(): Step | undefined {
    return this.shown.peek()?.step;
  }

  private show(step: Step): void {
    const last = this.shown.peek();
    this.shown.value = { step, serial: (last?.serial ?? 0) + 1 };
    this.activeAt = performance.now();
    this.wakingPress = null;
    this.repeater.releaseAll();
    last?.step.stop?.();
    this.shell.showTitle();
    step.start?.();
  }

  private notice(): void {
    this.activeAt = performance.now();
    fillScreen();
  }

  private watchIdleness(now: number): void {
    if (this.step?.unattended || this.wakingPress) this.activeAt = now;
    const allowed = Math.max(this.idle ?? this.data.settings.peek().idle, this.step?.leastIdle ?? 0) * 1000;
    const left = this.activeAt + allowed - now;
    this.leavingIn.value =
      left > 0 && left < Math.min(IDLE_WARNING_MS, allowed / 2) ? Math.ceil(left / 1000) : null;
    if (left <= 0) this.attract();
  }

  /** As a draft, which the stage and the mixer follow and which leaves the player's own settings alone. */
  private followSettings(): void {
    const { controls, sound, look, general, silentAttract } = this.data.settings.value;
    const master = silentAttract && this.phase.value === 'attract' ? 0 : sound.master;
    const kept = { controls, look, general, sound: { ...sound, master } };
    this.shell.preferences.draft.value = { ...defaultSettings(), ...kept };
  }
}
