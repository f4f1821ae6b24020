import { effect, signal } from '@preact/signals';
import { searchRequestFor } from '../../bot/index.ts';
import type { Position, Setup } from '../../game/index.ts';
import type { Line } from '../../imports/line.ts';
import type { Press } from '../../input/index.ts';
import { type Coach, pageCoach } from '../../play/coach.ts';
import { pagePlanner } from '../../play/planner.ts';
import { t as puzzles } from '../../play/puzzles/text.ts';
import type { PlayEnv } from '../../shell/play-env.ts';
import { rulesFrom } from '../../storage/index.ts';
import type { PracticeState } from '../../storage/practice-state.ts';
import { warn } from '../../ui/notices.tsx';
import { ClearFinder } from './clear-finder.ts';
import { OpenFumen } from './open-fumen.ts';
import { RestartPoint } from './restart-point.ts';
import { SandboxSession } from './sandbox-session.ts';

const HINT_LEVEL = 10;
/** How many steps can still be undone after a reload. */
const STORED_STEPS = 200;
/** The keys that turn a fumen's pages. */
const PAGE_KEYS: Record<string, number> = { Comma: -1, PageUp: -1, Period: 1, PageDown: 1 };
const HINT_CONTROLS = ['KeyH', 'button7'];
const FINDER_CONTROLS = ['KeyG', 'button6'];

/** The sandbox with what Practice adds to it: Restart, fumens, hints, and a position that outlasts the visit. */
export class PracticeSession extends SandboxSession {
  readonly fumen = new OpenFumen();
  /** Whether each position is searched for a perfect clear. */
  readonly findsClears = signal(false);
  readonly finder: ClearFinder;
  /** Whether the sheet that makes a puzzle is open. It then gets every press. */
  readonly sharing = signal(false);
  private readonly restartPoint: RestartPoint;

  constructor(
    shell: PlayEnv,
    { steps, fumen, start, findsClears = false }: PracticeState,
    /** Is given the state to store, whenever the screen or the page may be about to close. */
    private readonly onLeave: (state: PracticeState) => void,
    coach: () => Coach = pageCoach,
  ) {
    super(shell, start.setup, steps);
    this.restartPoint = new RestartPoint(start);
    if (fumen) this.fumen.open(fumen.text, fumen.page);
    this.findsClears.value = findsClears;
    this.finder = new ClearFinder(coach, () => {
      this.setFindsClears(false);
      warn(puzzles('noCoach'));
    });
  }

  override start(): void {
    super.start();
    this.onStop(() => this.finder.stop());
    this.onStop(
      effect(() => {
        const clear = this.finder.finding.value?.clear;
        if (clear) this.presenter.setHint(0, clear.steps[0].piece);
      }),
    );
  }

  override handlePress(press: Press): boolean {
    return !this.sharing.peek() && super.handlePress(press);
  }

  /** The position in full, for a link. */
  get currentSetup(): Setup {
    return { ...this.setup, position: this.currentPosition(), gravity: this.gravity.peek() };
  }

  get line(): Line {
    return this.steps.line(this.currentPosition());
  }

  override interrupt(): void {
    super.interrupt();
    // A phone may discard a hidden page without any further event.
    this.leave();
  }

  restart(): void {
    this.recordStep();
    this.restartPoint.deal();
    this.waitAt({ position: this.restartPoint.position, startsLine: true });
  }

  /** Starts over with an empty well under the player's own rules. Undo brings the position back. */
  reset(): void {
    const rules = rulesFrom(this.shell.preferences.current.peek().rules);
    this.restartPoint.state = {
      setup: { mode: 'practice', rules, seed: 0 },
      ownRules: false,
      piecesChosen: false,
    };
    this.fumen.close();
    this.restart();
  }

  setQueue(queue: string): void {
    if (!this.started) this.restartPoint.moveTo(this.currentPosition(), queue !== '');
    this.change({ queue });
  }

  /** Throws a FormatError, and then nothing has changed. */
  openFumen(text: string): void {
    this.fumen.open(text);
    this.showPage(this.fumen.index.peek());
  }

  /** Sets up a page of the open fumen, which Restart then goes back to. */
  showPage(index: number): void {
    const page = this.fumen.pages.peek()[index];
    if (!page) return;
    this.fumen.index.value = index;
    const { board, queue, hold } = page.position;
    this.recordStep();
    if (queue || hold) this.restartPoint.moveTo(page.position, true);
    else this.restartPoint.moveTo({ ...this.currentPosition(), board, progress: undefined });
    const step = { position: this.restartPoint.position, startsLine: true };
    // A player who is reading pages does not want pieces to fall meanwhile.
    if (this.started && this.fumen.pages.peek().length === 1) this.load(step);
    else this.waitAt(step);
  }

  closeFumen(): void {
    this.fumen.close();
    this.presenter.setHint(0, null);
  }

  setFindsClears(on: boolean): void {
    this.findsClears.value = on;
    this.finder.stop();
    this.handleStep(this.currentPosition());
  }

  share(): void {
    this.pause();
    this.sharing.value = true;
  }

  async hint(): Promise<void> {
    const asked = this.steps.current;
    const { piece } = await pagePlanner(searchRequestFor(this.run.game, HINT_LEVEL));
    if (asked === this.steps.current && this.presenter.showing) this.presenter.setHint(0, piece);
  }

  protected get setup(): Setup {
    return this.restartPoint.setup;
  }

  protected handleSetUp(position: Position): void {
    this.restartPoint.moveTo(position);
  }

  protected handleStep({ board }: Position): void {
    this.presenter.setHint(0, this.fumen.follow(board));
    this.findClear();
  }

  protected handleHold(): void {
    if (this.findsClears.peek()) this.presenter.setHint(0, null);
    this.findClear();
  }

  protected override handleUnboundPress({ control }: Press): boolean {
    const pages = PAGE_KEYS[control];
    if (pages && this.fumen.pages.peek().length > 1) this.showPage(this.fumen.index.peek() + pages);
    else if (HINT_CONTROLS.includes(control)) void this.hint();
    else if (FINDER_CONTROLS.includes(control)) this.setFindsClears(!this.findsClears.peek());
    else return false;
    return true;
  }

  protected override abandon(): void {
    this.leave();
    this.storeReplay();
  }

  private findClear(): void {
    if (!this.findsClears.peek()) return;
    const device = this.shell.device.peek();
    // A clear should not need a turn that the player has no control for.
    const bindings = device === 'touch' ? null : this.shell.preferences.current.peek().controls.solo[device];
    this.finder.ask(this.run.game, Boolean(bindings?.cw180.length && bindings.ccw180.length));
  }

  private leave(): void {
    const { state, setup } = this.restartPoint;
    this.onLeave({
      start: { ...state, setup: { ...setup, gravity: this.gravity.peek() } },
      steps: this.steps.list(this.currentPosition()).slice(-STORED_STEPS),
      fumen: this.fumen.state,
      findsClears: this.findsClears.peek(),
    });
  }
}
