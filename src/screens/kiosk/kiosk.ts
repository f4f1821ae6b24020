import { computed, effect, signal } from '@preact/signals';
import type { Press } from '../../input/index.ts';
import type { KioskMode } from '../../net/arcade/modes.ts';
import type { Score } from '../../net/arcade/scores.ts';
import type { Activity, CameraCue } from '../../shell/activity.ts';
import { go } from '../../shell/router.ts';
import type { Shell } from '../../shell/shell.ts';
import { defaultSettings, requestPersistence } from '../../storage/index.ts';
import { warn } from '../../ui/notices.tsx';
import { blockExits, enterFullscreen } from './block-exits.ts';
import type { Pictures } from './branding/pictures.ts';
import { coinInputOf, Debouncer } from './credits/coin-inputs.ts';
import type { Till } from './credits/till.ts';
import type { KioskData } from './data/kiosk-data.ts';
import type { Choice, Heading, Outcome } from './games/game.ts';
import { Lockout } from './lockout.ts';
import { recoverFromErrors } from './recovery.ts';
import { Attract } from './steps/attract.tsx';
import { Choose } from './steps/choose.tsx';
import { Operator, steerWidgets } from './steps/operator.tsx';
import { PinPrompt } from './steps/pin-prompt.tsx';
import { Play } from './steps/play.tsx';
import { Result } from './steps/result.tsx';
import {
  type KioskControl,
  type LinkOptions,
  OPERATOR_HOLD_MS,
  type PinPurpose,
  type Step,
  type Visit,
} from './steps/step.ts';
import { menuInputOf, Repeater, sameControl } from './stick.ts';
import { t } from './text.ts';
import { Challenge } from './venue/challenge.tsx';
import { linkKiosk } from './venue/link-kiosk.ts';
import { Pairing } from './venue/pairing.tsx';
import type { VenueData, VenueLink } from './venue/venue-link.ts';
import type { OperatorPage } from './views/operator.tsx';
import { stayAwake, type WakeLockState } from './wake-lock.ts';

const IDLE_WARNING_MS = 10_000;
/** How long a silent attract loop can be heard after a coin. */
const COIN_SOUND_MS = 1500;

/** What the kiosk has read from the disk. */
export interface KioskStorage {
  data: KioskData;
  till: Till;
  pictures: Pictures;
  venue: VenueData;
}

/** Goes from step to step, hands each its presses, and goes back to the attract loop when they stop. */
export class Kiosk implements Activity, KioskControl {
  /** Each step gets a fresh tree of components, by its serial. */
  readonly shown = signal<{ step: Step; serial: number } | null>(null);
  readonly phase = computed(() => this.shown.value?.step.phase.value ?? 'attract');
  /** Seconds until the attract loop, once that is near. */
  readonly leavingIn = signal<number | null>(null);
  readonly wakeLock = signal<WakeLockState>('held');
  readonly lockout = new Lockout();
  readonly data: KioskData;
  readonly till: Till;
  readonly pictures: Pictures;
  readonly venue: VenueLink;
  visit: Visit = { initials: [] };

  private readonly running = new AbortController();
  private readonly repeater = new Repeater();
  private readonly debouncer = new Debouncer();
  /** The time of a coin whose sound is still ringing. */
  private readonly coinAt = signal<number | null>(null);
  private activeAt = 0;
  private frameAt = 0;
  private wakingPress: Press | null = null;

  constructor(
    readonly shell: Shell,
    { data, till, pictures, venue }: KioskStorage,
    readonly link: LinkOptions,
  ) {
    this.data = data;
    this.till = till;
    this.pictures = pictures;
    this.venue = linkKiosk(this, venue);
  }

  get price(): number {
    return this.link.price ?? this.data.settings.value.price;
  }

  get canPay(): boolean {
    return this.till.credits.value >= this.price;
  }

  get scores(): readonly Score[] {
    return this.venue.withShared(this.data.scores.value);
  }

  get cameraCue(): CameraCue | null {
    return this.step?.cameraCue ?? null;
  }

  start(): void {
    const { signal } = this.running;
    blockExits(signal);
    recoverFromErrors(this, signal);
    stayAwake((state) => {
      this.wakeLock.value = state;
      if (state !== 'held') warn(t(`wake_${state}`));
    }, signal);
    for (const type of ['pointerup', 'input']) addEventListener(type, () => this.handleGesture(), { signal });
    for (const type of ['pointerdown', 'pointermove', 'wheel'])
      addEventListener(type, () => this.handlePointer(), { signal, passive: true });
    const stopFollowing = effect(() => this.followSettings());
    signal.addEventListener('abort', stopFollowing);
    // Otherwise the browser may drop the scores when the disk runs low.
    void requestPersistence();
    // A cabinet has no keyboard to win the focus back with.
    this.shell.pads.needsFocus = false;
    signal.addEventListener('abort', this.data.followOtherTabs());
    signal.addEventListener(
      'abort',
      this.till.followOtherTabs(() => this.attract()),
    );
    if (this.till.inGame) this.till.noteFault('restart');
    this.refund();
    this.attract();
    this.venue.start(signal);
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
    if (this.canPay) this.show(new Choose(this));
    else this.attract();
  }

  play(choice: Choice): void {
    this.visit.choice = choice;
    if (this.canPay) this.show(new Play(this, choice));
    else this.attract();
  }

  challenge(): void {
    this.show(new Challenge(this));
  }

  record(mode: KioskMode, outcome: Outcome): (heading?: Heading) => void {
    const result = new Result(this, mode, outcome);
    return (heading) => {
      result.heading = heading;
      this.show(result);
    };
  }

  refund(): void {
    const count = this.till.refund();
    if (count > 0) warn(t('refunded', { count }));
  }

  reset(cause: unknown): void {
    this.till.noteFault('error', String(cause));
    this.refund();
    this.attract();
  }

  handleLostGraphics(): void {
    this.till.noteFault('graphics');
    this.interrupt();
  }

  askForPin(purpose: PinPurpose): void {
    this.show(new PinPrompt(this, purpose));
  }

  operate(page?: OperatorPage): void {
    this.show(new Operator(this, page));
  }

  pair(): void {
    this.show(new Pairing(this));
  }

  leave(): void {
    this.running.abort();
    go('');
  }

  handlePress(press: Press): boolean {
    const { step } = this;
    const { controls } = this.data.settings.peek();
    if (press.down) this.handleGesture();
    else this.repeater.release(press);
    if (this.countCoin(press)) return true;
    if (this.wakingPress && (press.down || sameControl(press, this.wakingPress))) this.wakingPress = null;
    if (!step || step.handlePress?.(press)) return true;
    const input = menuInputOf(press, controls);
    if (step.forOperator) return steerWidgets(press, input, controls.solo);
    if (!press.down) return true;

    const steer = () => step.steer?.(input, press);
    if (input === 'up' || input === 'down') this.repeater.hold(press, steer);
    steer();
    if (step instanceof Attract) this.wakingPress = press;
    // Every press counts as used, so that no key reaches the browser or the app's shortcuts.
    return true;
  }

  frame(now: number): void {
    if (this.phase.peek() === 'playing') this.till.addPlayTime(Math.max(0, now - this.frameAt));
    this.frameAt = now;
    if (now - (this.coinAt.peek() ?? now) > COIN_SOUND_MS) this.coinAt.value = null;
    this.watchIdleness(now);
    if (this.wakingPress && now - this.wakingPress.time >= OPERATOR_HOLD_MS)
      this.askForPin(this.data.settings.peek().pinHash ? 'enter' : 'choose');
    this.repeater.frame(now);
    this.step?.frame?.(now);
  }

  interrupt(): void {
    this.step?.interrupt?.();
  }

  get step(): Step | undefined {
    return this.shown.peek()?.step;
  }

  private show(step: Step): void {
    const last = this.shown.peek();
    this.shown.value = { step, serial: (last?.serial ?? 0) + 1 };
    this.activeAt = performance.now();
    this.wakingPress = null;
    this.repeater.releaseAll();
    last?.step.stop?.();
    this.till.finish();
    this.shell.showTitle();
    step.start?.();
  }

  /** Counts a press of a coin input, whatever step is on show. Returns true if the press means nothing else. */
  private countCoin(press: Press): boolean {
    const { step } = this;
    const input = coinInputOf(press, this.data.settings.peek().coinInputs);
    const closes = this.debouncer.closes(press);
    const mayBeTyped = press.device === 'keys' && step?.takesText;
    if (!input || step?.capturing || (mayBeTyped && this.price === 0)) return false;
    if (closes) {
      this.till.insert(input);
      this.coinAt.value = press.time;
      this.shell.sound.play('b2b');
      step?.handleCoin?.(input, press);
    }
    // A coin must not spoil a player's initials, but a PIN must be able to hold its digit.
    return !(mayBeTyped && step.forOperator);
  }

  private handleGesture(): void {
    this.activeAt = performance.now();
    enterFullscreen();
  }

  /** A pointer steers Jump and the operator's menu. Elsewhere it is ignored, since a knock can move a mouse. */
  private handlePointer(): void {
    if (this.phase.peek() === 'playing' || this.step?.forOperator) this.activeAt = performance.now();
  }

  private watchIdleness(now: number): void {
    if (this.step?.unattended || this.wakingPress) this.activeAt = now;
    const allowed =
      Math.max(this.link.idle ?? this.data.settings.peek().idle, this.step?.minIdle ?? 0) * 1000;
    const left = this.activeAt + allowed - now;
    this.leavingIn.value =
      left > 0 && left < Math.min(IDLE_WARNING_MS, allowed / 2) ? Math.ceil(left / 1000) : null;
    if (left > 0) return;
    this.step?.handleIdle?.();
    this.attract();
  }

  /** The kiosk's settings apply as a draft, which the stage and the mixer follow and which is never stored as the player's. */
  private followSettings(): void {
    const { controls, sound, look, general, silentAttract } = this.data.settings.value;
    const silent = silentAttract && this.phase.value === 'attract' && this.coinAt.value === null;
    const master = silent ? 0 : sound.master;
    const kept = { controls, look, general, sound: { ...sound, master } };
    this.shell.preferences.draft.value = { ...defaultSettings(), ...kept };
  }
}
