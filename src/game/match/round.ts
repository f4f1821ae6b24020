import type { Attack, Command } from '../engine/commands.ts';
import type { GameEvent } from '../engine/events.ts';
import { waitingRows } from '../engine/figures.ts';
import { Run } from '../engine/run.ts';
import type { Setup } from '../engine/state.ts';
import { MODES } from '../rules/modes.ts';
import { createRandom, type Random, randomBelow } from '../rules/random.ts';
import { WIDTH } from '../rules/well.ts';
import { placesOf } from './standings.ts';
import { areOpponents, coversSeats } from './teams.ts';

export const MAX_PLAYERS = 99;
export const TARGETINGS = ['random', 'attackers', 'weakest'] as const;
export type Targeting = (typeof TARGETINGS)[number];

export type RoundEvent =
  | { type: 'attack'; to: number; attack: Attack }
  /** `by` is the seat whose garbage came last. */
  | { type: 'knockOut'; seat: number; by: number | null };

/** One player's run in a round. Whatever is played through it reaches the round. */
export class Seat extends Run {
  /** Attacks that the round has announced and this well has not taken in, oldest first. */
  readonly inbox: Attack[] = [];
  targeting: Targeting = 'random';
  /** The seat that this one attacked last. */
  target: number | null = null;
  lastAttacker: number | null = null;

  constructor(
    private readonly round: Round,
    readonly index: number,
  ) {
    super(round.setup, index);
  }

  override advance(time: number): void {
    const from = this.events.length;
    super.advance(time);
    this.report(from);
  }

  override apply(command: Command): void {
    this.advance(command.at);
    const from = this.events.length;
    super.apply(command);
    this.report(from);
  }

  /** Takes the oldest announced attack into the meter. Returns false if there is none, or the well is out. */
  takeAttack(at: number): boolean {
    this.advance(at);
    const attack = this.game.end ? undefined : this.inbox.shift();
    if (!attack) return false;
    this.lastAttacker = attack.from;
    this.apply({ type: 'garbage', at, ...attack });
    return true;
  }

  private report(from: number): void {
    for (let n = from; n < this.events.length; n++) this.round.handleEvent(this, this.events[n]);
  }
}

function checkLineUp(setup: Setup, players: number): void {
  const { mode, teams, handicaps } = setup;
  if ((teams || handicaps) && !MODES[mode].battle)
    throw new RangeError('Only Versus has teams and handicaps');
  if (!coversSeats(setup, players))
    throw new RangeError(`Teams and handicaps have one entry for each of the ${players} seats`);
  if (teams && new Set(teams).size < 2) throw new RangeError('A round has at least two teams');
}

/**
 * Wells that play one piece sequence against each other. It knows no clock and no socket:
 * each seat keeps its own time, and whoever drives a seat says when it takes its garbage in.
 */
export class Round {
  readonly setup: Setup;
  readonly seats: Seat[];
  /** Events collect here until whoever drives the round empties the list. */
  readonly events: RoundEvent[] = [];
  private readonly random: Random;

  /** Holes and targets come from `refereeSeed`, which a server keeps to itself. */
  constructor(setup: Setup, players: number, refereeSeed = setup.seed) {
    if (!Number.isInteger(players) || players < 2 || players > MAX_PLAYERS) {
      throw new RangeError(`A round has 2 to ${MAX_PLAYERS} players, not ${players}`);
    }
    if (MODES[setup.mode].battle && !setup.rules.attack) {
      throw new RangeError(`Versus needs a rule set with attack, and ${setup.rules.name} has none`);
    }
    checkLineUp(setup, players);
    this.setup = { ...setup, players };
    this.random = createRandom(refereeSeed, 2);
    this.seats = Array.from({ length: players }, (_, index) => new Seat(this, index));
  }

  /** Each seat's place, once no well can change it. */
  places(): number[] | null {
    return this.hasOneSideLeft() ? placesOf(this.seats.map((seat) => seat.game)) : null;
  }

  /** A seat calls this with each of its events, so that its attacks are delivered. */
  handleEvent(seat: Seat, event: GameEvent): void {
    if (!MODES[this.setup.mode].battle) return;
    if (event.type === 'lock' && event.sent > 0) this.deliver(seat, event.sentAttacks);
    if (event.type === 'end') this.events.push({ type: 'knockOut', seat: seat.index, by: seat.lastAttacker });
  }

  /** @deprecated The earlier name of `handleEvent`. */
  hear(seat: Seat, event: GameEvent): void {
    this.handleEvent(seat, event);
  }

  /** This allocates nothing, because a local round asks for its places in every frame. */
  private hasOneSideLeft(): boolean {
    let first = -1;
    for (let seat = 0; seat < this.seats.length; seat++) {
      if (this.seats[seat].game.end) continue;
      if (first < 0) first = seat;
      else if (areOpponents(this.setup.teams, first, seat)) return false;
    }
    return true;
  }

  private deliver(from: Seat, attacks: readonly number[]): void {
    const { teams } = this.setup;
    const opponents = this.seats.filter(
      ({ index, game }) => areOpponents(teams, index, from.index) && !game.end,
    );
    if (opponents.length === 0) return;
    const targets = this.setup.rules.sendTo === 'everyone' ? opponents : [this.choose(from, opponents)];
    for (const target of targets) {
      from.target = target.index;
      for (const rows of attacks) {
        const hole = randomBelow(this.random, WIDTH);
        const attack = { rows, hole, from: from.index, seen: from.game.attacksTaken };
        target.inbox.push(attack);
        this.events.push({ type: 'attack', to: target.index, attack });
      }
    }
  }

  private choose(from: Seat, opponents: Seat[]): Seat {
    let choices = opponents;
    if (from.targeting === 'attackers') {
      const attackers = opponents.filter((seat) => seat.target === from.index);
      if (attackers.length > 0) choices = attackers;
    } else if (from.targeting === 'weakest') {
      const load = ({ game }: Seat) => game.well.height + waitingRows(game);
      const highest = Math.max(...opponents.map(load));
      choices = opponents.filter((seat) => load(seat) === highest);
    }
    return choices[randomBelow(this.random, choices.length)];
  }
}
