import { signal } from '@preact/signals';
import { MODES } from '../../../game/index.ts';
import type { Press } from '../../../input/index.ts';
import { isMatch } from '../../../net/arcade/modes.ts';
import { profilesFor } from '../../../play/match/plan.ts';
import { formatCount } from '../../../ui/format.ts';
import { ContinueOffer } from '../credits/continue-offer.tsx';
import { BeginnerGame } from '../games/beginner-game.tsx';
import {
  BOT_LEVELS,
  type Choice,
  type Heading,
  type KioskGame,
  type Outcome,
  playOnly,
} from '../games/game.ts';
import { JourneyGame } from '../games/journey-game.tsx';
import { JumpGame } from '../games/jump-game.tsx';
import { MatchGame, matchPlan, SoloGame, setupOf } from '../games/well-games.tsx';
import type { MenuInput } from '../stick.ts';
import { t } from '../text.ts';
import { Legend } from '../views/legend.tsx';
import { Banner, PauseCard, TimeLeft } from '../views/play.tsx';
import { ENDING_MS, type KioskControl, type Step } from './step.ts';

const LIMIT_WARNING_MS = 30_000;

function createGame({ shell, data }: KioskControl, { mode, players, opponent }: Choice): KioskGame {
  const { controls, timeLimit } = data.settings.peek();
  const profiles = profilesFor(players).map((name) => playOnly(controls[name]));
  const wanted = (timeLimit ?? Infinity) * 1000;
  if (mode === 'jump') return new JumpGame(shell, profiles[0], wanted);
  if (mode === 'beginner') return new BeginnerGame(shell, profiles[0], wanted);
  // The operator's limit does not apply to a mode whose own time limit is as short.
  const limit = wanted < (MODES[mode].timeLimit ?? Infinity) ? wanted : Infinity;
  if (mode === 'journey') return new JourneyGame(shell, profiles[0], limit);
  if (!isMatch(mode)) return new SoloGame(shell, setupOf(mode), profiles[0], limit);
  return new MatchGame(shell, matchPlan(mode, profiles, players === 1 ? [BOT_LEVELS[opponent]] : []), limit);
}

/** One game, with its price, its pause, the operator's time limit and its continues. */
export class Play implements Step {
  readonly phase;
  private readonly game: KioskGame;
  private readonly secondsLeft = signal<number | null>(null);
  private readonly outcome = signal<Outcome | null>(null);
  /** Whether the pause's "End the game" is chosen. */
  private readonly quitting = signal(false);
  private readonly offer = signal<ContinueOffer | null>(null);
  private endedAt = 0;
  private continues = 0;
  /** It is there from the first ending, whose marks are the ones for the tables. */
  private showResult?: (heading?: Heading) => void;
  /** Whether the pause is one that the player did not ask for. */
  private interrupted = false;

  constructor(
    private readonly kiosk: KioskControl,
    private readonly choice: Choice,
  ) {
    this.game = createGame(kiosk, choice);
    this.phase = this.game.phase;
  }

  get cameraCue() {
    return this.game.cameraCue;
  }

  get unattended(): boolean {
    const phase = this.phase.peek();
    return phase === 'playing' ? this.game.watching === true : phase !== 'paused';
  }

  start(): void {
    this.kiosk.till.pay(this.choice.mode, this.kiosk.price);
    this.game.start?.();
  }

  stop(): void {
    this.game.stop?.();
  }

  interrupt(): void {
    this.game.pause();
    this.interrupted = this.phase.peek() === 'paused';
  }

  handleIdle(): void {
    if (!this.interrupted) return;
    this.kiosk.till.noteFault('interrupted');
    this.kiosk.refund();
  }

  handleCoin(): void {
    this.offer.peek()?.handleCoin();
  }

  handlePress(press: Press): boolean {
    if (press.down && (this.phase.peek() === 'paused' || this.offer.peek())) return false;
    if (!this.game.handlePress?.(press) && press.down && press.control === 'Escape') this.game.pause();
    return true;
  }

  steer(input: MenuInput): void {
    this.offer.peek()?.steer(input);
    if (this.phase.peek() !== 'paused') return;
    if (input === 'ok' || input === 'back') this.answer(input === 'ok' && this.quitting.peek());
    else this.quitting.value = input === 'right' || input === 'down';
  }

  frame(now: number): void {
    const { game } = this;
    game.frame?.(now);
    const { outcome, timeLeft } = game;
    this.secondsLeft.value = timeLeft < LIMIT_WARNING_MS && !outcome ? Math.ceil(timeLeft / 1000) : null;
    if (!outcome) return;
    if (!this.outcome.peek()) this.end(outcome, now);
    const offer = this.offer.peek();
    if (offer) offer.frame(now);
    else if (now - this.endedAt >= (outcome.showMs ?? ENDING_MS)) this.offerContinue(outcome);
  }

  view() {
    const [phase, outcome, offer] = [this.phase.value, this.outcome.value, this.offer.value];
    return (
      <>
        {this.game.view()}
        {phase === 'countdown' && <div class="kiosk-legends">{this.legends()}</div>}
        <TimeLeft seconds={this.secondsLeft} />
        {phase === 'paused' && (
          <PauseCard quitting={this.quitting.value} onAnswer={(quit) => this.answer(quit)}>
            {this.legends()}
          </PauseCard>
        )}
        {offer?.view() ?? (outcome && <Banner text={outcome.headline} reason={outcome.reason} />)}
      </>
    );
  }

  private end(outcome: Outcome, now: number): void {
    const { kiosk, choice } = this;
    this.outcome.value = outcome;
    this.endedAt = now;
    kiosk.till.finish();
    if (choice.mode !== 'beginner') this.showResult ??= kiosk.record(choice.mode, outcome);
    // A beginner who has passed finds the next game chosen.
    else if (outcome.marks[0] !== null)
      kiosk.visit.choice = { ...choice, mode: kiosk.data.settings.peek().modes[0] };
  }

  private offerContinue(outcome: Outcome): void {
    const { kiosk, game } = this;
    if (!game.canContinue || kiosk.price === 0 || !kiosk.data.settings.peek().continues) {
      this.leave(outcome);
      return;
    }
    this.offer.value = new ContinueOffer(kiosk, (accepted) => {
      if (accepted && kiosk.till.pay(this.choice.mode, kiosk.price, 'continues')) this.continue();
      else this.leave(outcome);
    });
  }

  private continue(): void {
    this.continues++;
    this.offer.value = this.outcome.value = null;
    this.game.continue?.();
  }

  private leave({ headline, marks }: Outcome): void {
    const reason = t('withContinues', { count: this.continues, score: formatCount(marks[0] ?? 0) });
    if (this.showResult) this.showResult(this.continues > 0 ? { headline, reason } : undefined);
    else this.kiosk.choose();
  }

  private legends() {
    const { shell, data } = this.kiosk;
    const { players, mode } = this.choice;
    return profilesFor(players).map((name, side) => {
      const byPad = players === 1 ? shell.device.value === 'pad' : side < shell.pads.count;
      const device = byPad ? 'pad' : 'keys';
      return (
        <Legend
          key={name}
          game={mode === 'jump' ? mode : 'wells'}
          bindings={data.settings.value.controls[name][device]}
          device={device}
        />
      );
    });
  }

  private answer(quit: boolean): void {
    this.quitting.value = this.interrupted = false;
    if (quit) this.kiosk.choose();
    else this.game.resume();
  }
}
