import { computed, signal } from '@preact/signals';
import {
  Attempt,
  type Exercise,
  followExercise,
  type Miss,
  routeStyleOf,
  routeTo,
  type Standing,
} from '../../coach/exercises/index.ts';
import type { FinesseKey, Move, Piece } from '../../game/index.ts';
import { PlayerInput, type Press } from '../../input/index.ts';
import type { EntryItem } from '../../shell/entry-item.ts';
import type { PlayEnv } from '../../shell/play-env.ts';
import type { SessionAction } from '../session.ts';
import { WellSession } from '../well-session.ts';
import { attemptAt, type Bookmark, type RoundResult, startOf } from './bookmark.ts';

/** Exercises that are played one after another, each as a round. */
export interface ExerciseSet {
  /** How many there are. It can be Infinity. */
  rounds: number;
  /** Restart asks for the same round again, so a drill can deal anew. */
  exerciseAt(round: number): Exercise;
  /** The route that the menu key and the Back button open, or what they do instead. */
  exit: string | (() => void);
  /** Finds the move to show. If it finds none, pieces are taken back until it does. The default is `followExercise`. */
  guide?(attempt: Attempt): Piece | null | Promise<Piece | null>;
  /** When the move is shown. The default is `asked`. */
  hints?: 'always' | 'whenStuck' | 'asked' | 'never';
  /** Shows moves as single taps, for a player who has not yet learned to keep a key down. */
  taps?: boolean;
  /** Makes a miss end the session. Otherwise the piece is taken back, or the round starts over if it is lost. */
  endsOnMiss?: boolean;
  onSolved?(result: RoundResult): void;
  onMiss?(result: RoundResult): void;
}

/** What the player is told of the last miss, until the next piece locks. */
export interface MissNote {
  /** A dead end is a position from which the guide sees no way on. */
  miss: Miss | 'deadEnd';
  /** The shortest keys, after a finesse fault. */
  keys: readonly FinesseKey[] | null;
}

/** Milliseconds for which an outcome stays on screen before play goes on. */
const SHOWN_MS = { solved: 1000, miss: 550, loss: 1300 };
/** A player is stuck after so long without a lock, or after so many misses in a round. */
const STUCK = { ms: 12_000, misses: 2 };

/** The controls that work unless the player has bound them. */
export const SHORTCUTS = {
  hint: { keys: 'KeyH', pad: 'button7' },
  takeBack: { keys: 'Backspace', pad: 'button6' },
};

const losesRound = (miss: Miss) => miss === 'outOfPieces' || miss === 'topOut';

/** Plays a set of exercises, with retries and a guide that shows the move. Its phase is `over` after the last round. */
export class ExerciseSession extends WellSession {
  readonly round = signal(0);
  /** Null until the session starts. */
  readonly attempt = signal<Attempt | null>(null);
  readonly standing = signal<Standing | null>(null);
  readonly note = signal<MissNote | null>(null);
  /** Where the guide wants the next piece. */
  readonly hint = signal<Piece | null>(null);
  /** The moves that take the falling piece from where it is to the hint, or null if it can no longer get there. */
  readonly route = computed((): Move[] | null => {
    const [attempt, hint] = [this.attempt.value, this.hint.value];
    void this.moves.value;
    return (
      attempt && hint && routeTo(attempt.game, hint, this.set.taps ? 'taps' : routeStyleOf(attempt.exercise))
    );
  });
  /** The rounds that have ended, solved or not. */
  readonly results = signal<RoundResult[]>([]);

  /** Counts the game's events, each of which can change the route. */
  private readonly moves = signal(0);
  private misses = 0;
  private helped = false;
  /** The game time at which the standing last changed. */
  private changedAt = 0;
  /** The standing for which the guide was last asked. */
  private askedAt: Standing | null = null;

  constructor(
    shell: PlayEnv,
    readonly set: ExerciseSet,
    private readonly bookmarks?: EntryItem<Bookmark>,
  ) {
    super(shell, [new PlayerInput(shell.preferences.current.peek().controls.solo)]);
    this.presenter.onEvent = ({ type }) => {
      this.moves.value++;
      // After a hold that the route did not ask for, the guide may know a place for the new piece.
      if (type === 'hold' && this.hint.peek() && !this.route.peek()) void this.showMove();
    };
  }

  /** Goes on from the bookmark, if the set has one. */
  override start(): void {
    const bookmark = this.bookmarks?.read();
    if (bookmark && bookmark.current.round < this.set.rounds) this.openBookmark(bookmark);
    else super.start();
  }

  /** A phone may end a hidden page without telling it. */
  override interrupt(): void {
    super.interrupt();
    this.writeBookmark();
  }

  /** Starts the round over, or the whole set once it has ended. */
  restart(): void {
    this.note.value = null;
    if (this.phase.peek() === 'over') {
      this.results.value = [];
      this.openRound(0);
    } else {
      this.play(new Attempt(this.set.exerciseAt(this.round.peek())));
    }
  }

  /** Goes to a round, whether or not the current one is solved. Past the last one, the session ends. */
  openRound(round: number): void {
    if (round >= this.set.rounds) {
      this.setHint(null);
      this.phase.value = 'over';
      return;
    }
    this.round.value = round;
    this.misses = 0;
    this.helped = false;
    this.note.value = null;
    this.play(new Attempt(this.set.exerciseAt(round)));
  }

  /** Pieces cannot be taken back against a clock, or where a miss ends the session. */
  get takesBack(): boolean {
    return !this.set.endsOnMiss && !this.attempt.value?.exercise.attacks;
  }

  takeBack(): void {
    const attempt = this.attempt.peek();
    if (!attempt || !this.live || !this.takesBack || attempt.standing.outcome === 'solved') return;
    attempt.takeBack();
    this.arrive(attempt);
  }

  /** Outlines where the next piece goes. If there is no way on from here, it first takes pieces back. */
  async showMove(rewinds = this.takesBack): Promise<void> {
    const attempt = this.attempt.peek();
    if (!attempt?.game.piece || attempt.standing.outcome || this.set.hints === 'never') return;
    const { standing } = attempt;
    this.askedAt = standing;
    const piece = await (this.set.guide ?? followExercise)(attempt);
    if (attempt !== this.attempt.peek() || standing !== attempt.standing || !this.presenter.showing) return;
    if (piece && (!rewinds || routeTo(attempt.game, piece))) {
      this.helped = true;
      this.setHint(piece);
      return;
    }
    this.note.value = { miss: 'deadEnd', keys: null };
    if (!rewinds || !attempt.takeBack()) return;
    this.arrive(attempt);
    await this.showMove(true);
  }

  leave(): void {
    const { exit } = this.set;
    if (typeof exit === 'string') this.shell.go(exit);
    else exit();
  }

  protected step(time: number): void {
    const attempt = this.attempt.peek();
    if (!attempt) return;
    const { standing } = attempt;
    if (standing !== this.standing.peek()) {
      this.arrive(attempt);
      this.announce(attempt);
    }
    const { outcome } = standing;
    const waited = time - this.changedAt;
    if (!outcome) {
      if (this.askedAt !== standing && this.wantsHint(waited)) {
        // A player who is only thinking does not want pieces taken away.
        void this.showMove(this.takesBack && this.set.hints === 'always');
      }
    } else if (outcome === 'solved') {
      if (waited >= SHOWN_MS.solved || this.round.peek() + 1 >= this.set.rounds) this.endRound(attempt);
    } else if (this.set.endsOnMiss) {
      this.endRound(attempt);
    } else if (losesRound(outcome)) {
      if (waited >= SHOWN_MS.loss) this.play(new Attempt(attempt.exercise));
    } else if (waited >= SHOWN_MS.miss) {
      attempt.takeBack();
      this.arrive(attempt);
    }
  }

  protected override abandon(): void {
    this.writeBookmark();
  }

  protected override handleSessionAction(press: Press, action: SessionAction): boolean {
    if (action !== 'menu' || this.paused) return super.handleSessionAction(press, action);
    this.leave();
    return true;
  }

  protected override handleUnboundPress({ control }: Press): boolean {
    const is = (name: keyof typeof SHORTCUTS) => Object.values(SHORTCUTS[name]).includes(control);
    if (!this.live) return false;
    if (is('hint')) void this.showMove();
    else if (is('takeBack')) this.takeBack();
    else return false;
    return true;
  }

  private writeBookmark(): void {
    const attempt = this.attempt.peek();
    if (!attempt) return;
    const { placed, outcome } = attempt.standing;
    this.bookmarks?.write({
      results: this.results.peek(),
      current: this.resultOf(attempt),
      start: startOf(attempt.exercise),
      // A piece that has missed is about to be taken back.
      placed: outcome && outcome !== 'solved' ? placed.slice(0, -1) : [...placed],
      over: this.phase.peek() === 'over',
    });
  }

  private openBookmark(bookmark: Bookmark): void {
    const { results, current, over } = bookmark;
    this.results.value = results;
    this.round.value = current.round;
    this.misses = current.misses;
    this.helped = current.helped;
    this.play(attemptAt(this.set.exerciseAt(current.round), bookmark));
    if (over) this.phase.value = 'over';
    else if (current.solved) {
      this.results.value = [...results, current];
      this.openRound(current.round + 1);
    }
  }

  private play(attempt: Attempt): void {
    const { exercise } = attempt;
    this.attempt.value = attempt;
    this.presenter.showSolo(attempt);
    const timed = exercise.gravity || exercise.attacks;
    this.begin([attempt], timed ? this.shell.preferences.current.peek().rules.countdown : 0);
    this.arrive(attempt);
  }

  private wantsHint(waited: number): boolean {
    const { hints } = this.set;
    return (
      hints === 'always' || (hints === 'whenStuck' && (this.misses >= STUCK.misses || waited >= STUCK.ms))
    );
  }

  private setHint(piece: Piece | null): void {
    this.hint.value = piece;
    this.presenter.setHint(0, piece);
  }

  private arrive(attempt: Attempt): void {
    this.standing.value = attempt.standing;
    this.changedAt = Math.max(0, this.time);
    this.askedAt = null;
    this.setHint(null);
  }

  private announce(attempt: Attempt): void {
    const { outcome } = attempt.standing;
    const missed = outcome !== null && outcome !== 'solved';
    this.note.value = missed ? { miss: outcome, keys: attempt.lastLock?.fault ?? null } : null;
    if (missed) {
      this.misses++;
      this.shell.sound.play('refuse');
      this.set.onMiss?.(this.resultOf(attempt));
    } else if (outcome) {
      this.shell.sound.play('success');
      this.set.onSolved?.(this.resultOf(attempt));
    }
  }

  private resultOf({ standing, game }: Attempt): RoundResult {
    return {
      round: this.round.peek(),
      solved: standing.outcome === 'solved',
      time: Math.max(0, game.time),
      pieces: standing.placed.length,
      misses: this.misses,
      helped: this.helped,
    };
  }

  private endRound(attempt: Attempt): void {
    this.results.value = [...this.results.peek(), this.resultOf(attempt)];
    const solved = attempt.standing.outcome === 'solved';
    this.openRound(solved ? this.round.peek() + 1 : this.set.rounds);
    if (solved && this.phase.peek() === 'over') this.presenter.celebrate(0);
  }
}
