import { signal } from '@preact/signals';
import { MODES } from '../../../game/index.ts';
import type { Press, Profile } from '../../../input/index.ts';
import { isMatch } from '../../../net/arcade/modes.ts';
import { profilesFor } from '../../../play/match/plan.ts';
import { BOT_LEVELS, type Choice, type KioskGame, type Outcome } from '../games/game.ts';
import { JourneyGame } from '../games/journey-game.tsx';
import { JumpGame } from '../games/jump-game.tsx';
import { MatchGame, matchPlan, SoloGame, setupOf } from '../games/well-games.tsx';
import type { MenuInput } from '../stick.ts';
import { Legend } from '../views/legend.tsx';
import { Banner, PauseCard, TimeLeft } from '../views/play.tsx';
import type { KioskControl, Step } from './step.ts';

/** How long the end stays on screen. Presses do nothing meanwhile, since a player may still be dropping pieces. */
const ENDING_MS = 2200;
const LIMIT_WARNING_MS = 30_000;

/** Unbinds restart and menu, so that nobody can get round the time limit or leave the kiosk. */
function playOnly(profile: Profile): Profile {
  const unbound = { restart: [], menu: [] };
  return { ...profile, keys: { ...profile.keys, ...unbound }, pad: { ...profile.pad, ...unbound } };
}

function createGame({ shell, data }: KioskControl, { mode, players, opponent }: Choice): KioskGame {
  const { controls, timeLimit } = data.settings.peek();
  const profiles = profilesFor(players).map((name) => playOnly(controls[name]));
  const wanted = (timeLimit ?? Infinity) * 1000;
  if (mode === 'jump') return new JumpGame(shell, profiles[0], wanted);
  // The operator's limit does not apply to a mode whose own time limit is as short.
  const limit = wanted < (MODES[mode].timeLimit ?? Infinity) ? wanted : Infinity;
  if (mode === 'journey') return new JourneyGame(shell, profiles[0], limit);
  if (!isMatch(mode)) return new SoloGame(shell, setupOf(mode), profiles[0], limit);
  return new MatchGame(shell, matchPlan(mode, profiles, players === 1 ? [BOT_LEVELS[opponent]] : []), limit);
}

/** One game, with its pause and the operator's time limit. */
export class Play implements Step {
  readonly phase;
  private readonly game: KioskGame;
  private readonly secondsLeft = signal<number | null>(null);
  private readonly outcome = signal<Outcome | null>(null);
  /** Whether the pause's "End the game" is chosen. */
  private readonly quitting = signal(false);
  private ending: { at: number; showResult(): void } | null = null;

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
    this.game.start?.();
  }

  stop(): void {
    this.game.stop?.();
  }

  interrupt(): void {
    this.game.pause();
  }

  handlePress(press: Press): boolean {
    const paused = this.phase.peek() === 'paused';
    if (paused && press.down) return false;
    if (!this.game.handlePress?.(press) && press.down && press.control === 'Escape') this.game.pause();
    return true;
  }

  steer(input: MenuInput): void {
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
    this.outcome.value ??= outcome;
    this.ending ??= { at: now, showResult: this.kiosk.record(this.choice, outcome) };
    if (now - this.ending.at >= (outcome.showMs ?? ENDING_MS)) this.ending.showResult();
  }

  view() {
    const [phase, outcome] = [this.phase.value, this.outcome.value];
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
        {outcome && <Banner text={outcome.headline} reason={outcome.reason} />}
      </>
    );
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
    this.quitting.value = false;
    if (quit) this.kiosk.choose();
    else this.game.resume();
  }
}
