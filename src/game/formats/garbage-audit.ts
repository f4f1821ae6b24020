import type { Command } from '../engine/commands.ts';
import type { GameEvent } from '../engine/events.ts';
import type { Game } from '../engine/state.ts';
import { areOpponents } from '../match/teams.ts';
import { MODES } from '../rules/modes.ts';
import type { ReplayObserver } from './verify.ts';

/** Wells keep their own clocks, so one may end this long after an attack that it never took in. */
const MAX_DELIVERY_MS = 10_000;

/** An attack as both of its ends know it. `seat` is the well whose log or events hold it. */
interface LoggedAttack {
  seat: number;
  at: number;
  key: string;
  from: number;
}

const keyOf = (from: number, rows: number, seen: number) => `${from} ${rows} ${seen}`;

/** The attacks that were made and never taken in, or null if a well took in one that nobody made. */
function untaken(made: LoggedAttack[], taken: LoggedAttack[]): LoggedAttack[] | null {
  const counts = new Map<string, number>();
  for (const { key } of taken) counts.set(key, (counts.get(key) ?? 0) + 1);
  const left = made.filter(({ key }) => {
    const count = counts.get(key) ?? 0;
    counts.set(key, count - 1);
    return count <= 0;
  });
  return made.length - left.length === taken.length ? left : null;
}

/** Each well replays alone, so only this comparison of a round's wells shows garbage that was invented or dodged. */
export class GarbageAudit implements ReplayObserver {
  private made: LoggedAttack[] = [];
  private taken: LoggedAttack[] = [];
  private takenBySeat: number[] = [];

  handleCommand(seat: number, command: Command): void {
    if (command.type !== 'garbage') return;
    this.taken.push({
      seat,
      at: command.at,
      from: command.from,
      key: keyOf(command.from, command.rows, command.seen),
    });
  }

  handleEvent(seat: number, event: GameEvent): void {
    const seen = this.takenBySeat[seat] ?? 0;
    if (event.type === 'incoming') this.takenBySeat[seat] = seen + 1;
    if (event.type !== 'lock') return;
    for (const rows of event.sentAttacks)
      this.made.push({ seat, at: event.at, from: seat, key: keyOf(seat, rows, seen) });
  }

  /** Whether the wells of the round just played took in the garbage that they sent, and no other. */
  closeRound(games: readonly Game[]): boolean {
    const balanced = this.isBalanced(games);
    this.made = [];
    this.taken = [];
    this.takenBySeat = [];
    return balanced;
  }

  private isBalanced(games: readonly Game[]): boolean {
    const { made, taken } = this;
    const [{ setup, rules }] = games;
    if (!MODES[setup.mode].battle) return taken.length === 0;
    const isAimedAt = (seat: number, { from }: LoggedAttack) => areOpponents(setup.teams, from, seat);
    if (!taken.every((attack) => isAimedAt(attack.seat, attack))) return false;
    const endedBy = (game: Game, { at }: LoggedAttack) => game.time < at + MAX_DELIVERY_MS;

    if (rules.sendTo === 'everyone') {
      return games.every((game, seat) =>
        untaken(
          made.filter((attack) => isAimedAt(seat, attack)),
          taken.filter((attack) => attack.seat === seat),
        )?.every((attack) => endedBy(game, attack)),
      );
    }
    // The replay does not say whom an attack was meant for. Any opponent that went out around then may be it.
    const lostOnTheWay = (attack: LoggedAttack) => {
      const opponents = games.filter((_, seat) => isAimedAt(seat, attack));
      const gone = opponents.filter((game) => endedBy(game, attack));
      return gone.length === opponents.length || gone.some(({ time }) => time > attack.at - MAX_DELIVERY_MS);
    };
    return untaken(made, taken)?.every(lostOnTheWay) ?? false;
  }
}
