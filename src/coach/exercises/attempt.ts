import {
  type Command,
  createRandom,
  type GameEvent,
  type LockEvent,
  nextTimerAt,
  type Position,
  positionOf,
  type Random,
  Run,
  randomBelow,
  WIDTH,
} from '../../game/index.ts';
import { type Exercise, type Objective, setupOf } from './exercise.ts';
import { afterObjective, countHoles, judge, START, type Standing } from './judge.ts';

/** The stream of the seed from which returned garbage gets its holes. The bag and Dig use 0 and 1. */
const HOLE_STREAM = 2;

/** The moment at which a piece spawned. */
interface Checkpoint {
  position: Required<Position>;
  holes: number;
  standing: Standing;
}

/**
 * A run that plays an exercise: it delivers the exercise's garbage and judges each lock.
 * Once it has an outcome, no piece locks until one is taken back.
 */
export class Attempt extends Run {
  standing = START;
  /** The lock that the standing last judged. */
  lastLock: LockEvent | null = null;
  private readonly checkpoints: Checkpoint[] = [];
  private readonly holes: Random;
  private attacksDelivered = 0;
  /** Hundredths of a row that are still to be returned. */
  private owed = 0;

  constructor(readonly exercise: Exercise) {
    super(setupOf(exercise));
    this.holes = createRandom(exercise.seed ?? 0, HOLE_STREAM);
    this.addCheckpoint();
  }

  get objective(): Objective {
    return this.exercise.objectives[this.standing.objective];
  }

  /** Stops at every timer and attack on the way, so that each lock is judged before anything else changes the well. */
  override advance(time: number): void {
    do {
      const from = this.events.length;
      super.advance(Math.min(time, nextTimerAt(this.game), this.nextDueAt()));
      this.judgeEvents(from);
      this.handleDueTime();
    } while (this.game.time < time && !this.game.end);
  }

  override apply(command: Command): void {
    this.advance(command.at);
    if (this.standing.outcome && (command.type === 'hard' || command.type === 'hold')) return;
    const from = this.events.length;
    super.apply(command);
    this.judgeEvents(from);
  }

  /**
   * Undoes a hold or a soft drop of the falling piece, or else the last lock. The clock goes on.
   * Returns false if there was nothing to undo.
   */
  takeBack(): boolean {
    const { game, checkpoints } = this;
    const begun = game.softDropped || game.holdUsed !== this.checkpoint.position.progress.holdUsed;
    if (this.standing.outcome || !begun) {
      if (checkpoints.length === 1) return false;
      checkpoints.pop();
    }
    this.apply({ type: 'load', at: game.time, position: this.checkpoint.position });
    this.standing = this.checkpoint.standing;
    if (this.exercise.gravity) this.apply({ type: 'gravity', at: game.time, on: true });
    return true;
  }

  private get checkpoint(): Checkpoint {
    return this.checkpoints[this.checkpoints.length - 1];
  }

  private nextDueAt(): number {
    if (this.standing.outcome) return Infinity;
    const { objective } = this;
    const attackAt = this.exercise.attacks?.[this.attacksDelivered]?.at ?? Infinity;
    return Math.max(
      this.game.time,
      Math.min(attackAt, objective.kind === 'survive' ? objective.until : Infinity),
    );
  }

  private handleDueTime(): void {
    if (this.standing.outcome) return;
    const { objective, exercise, game } = this;
    const attack = exercise.attacks?.[this.attacksDelivered];
    if (objective.kind === 'survive' && game.time >= objective.until) {
      this.setStanding(afterObjective(exercise, this.standing));
    } else if (attack && attack.at <= game.time) {
      this.attacksDelivered++;
      this.receive(attack.rows, attack.hole);
    }
  }

  private receive(rows: number, hole: number): void {
    this.apply({ type: 'garbage', at: this.game.time, rows, hole, from: 0, seen: 0 });
  }

  private judgeEvents(from: number): void {
    if (this.standing.outcome || from === this.events.length) return;
    const events = this.events.slice(from);
    const happened = (type: GameEvent['type']) => events.some((event) => event.type === type);
    const lock = events.find((event) => event.type === 'lock');
    const toppedOut = happened('wipe');
    if (lock) this.judgeLock(lock, happened('rise'), toppedOut);
    else if (toppedOut) this.setStanding({ ...this.standing, outcome: 'topOut' });
  }

  private judgeLock(lock: LockEvent, garbageRose: boolean, toppedOut: boolean): void {
    const { exercise, game } = this;
    const { position, holes } = this.checkpoint;
    const before = { holes, combo: position.progress.combo, streak: position.progress.streak };
    this.lastLock = lock;
    this.setStanding(judge(exercise, this.standing, { lock, before, game, garbageRose, toppedOut }));
    this.addCheckpoint();
    this.owed += lock.sent * (exercise.returnPercent ?? 0);
    const rows = Math.floor(this.owed / 100);
    this.owed %= 100;
    if (rows > 0) this.receive(rows, randomBelow(this.holes, WIDTH));
  }

  private setStanding(standing: Standing): void {
    this.standing = standing;
    if (standing.outcome && this.game.gravity) this.apply({ type: 'gravity', at: this.game.time, on: false });
  }

  private addCheckpoint(): void {
    const { game, standing } = this;
    this.checkpoints.push({ position: positionOf(game), holes: countHoles(game.well), standing });
  }
}
