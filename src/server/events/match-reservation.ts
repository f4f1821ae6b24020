import { createReplay, type RoundRecord, readReplay } from '../../game/index.ts';
import { type RoomSettings, standardSettings } from '../../net/index.ts';
import { newEntryId } from '../database/entry-id.ts';
import { playerIdOf } from '../database/players.ts';
import type { ServerEnv } from '../env.ts';
import { writeIfItFits } from '../room/match-replay.ts';
import { type Reservation, ReservedRoom } from '../room/reserved-room.ts';
import type { Entry, Pairing } from './entries.ts';
import type { RoomOrder } from './event-runner.ts';
import { type FinishedRound, RoundRecorder } from './round-recorder.ts';
import { noShowOf } from './schedule.ts';
import type { StoredEvent } from './stored-event.ts';

/** Two players who press nothing draw every round, so after this many draws in a row both count as absent. */
const MAX_DRAWS = 3;

/** The link between an event and the room of one of its matches. */
export class MatchReservation implements Reservation {
  readonly settings: RoomSettings;
  readonly seats: Reservation['seats'];
  readonly roundsPlayed: number;
  private readonly pairing: Pairing;
  /** The rounds of the match's replay, also those from its earlier rooms. */
  private records: RoundRecord[] = [];
  private isReportingAbsence = false;

  private constructor(
    private readonly event: StoredEvent,
    private readonly order: RoomOrder,
  ) {
    const { bracket, entrants, settings } = event.live;
    const { firstTo = 1, wins = [0, 0], rounds = [] } = bracket?.match(order.match) ?? {};
    const { rules, winByTwo } = settings;
    this.pairing = { match: order.match, sides: order.sides };
    this.settings = { ...standardSettings('versus', false), rules, firstTo, winByTwo };
    this.seats = order.sides.map((id, side) => {
      return { name: event.live.nameOf(id), level: entrants.get(id)?.level ?? null, wins: wins[side] };
    });
    this.roundsPlayed = rounds.length;
  }

  static async of(event: StoredEvent, order: RoomOrder): Promise<MatchReservation> {
    if (event.live.bracket?.match(order.match)?.watchKey !== order.room) await event.sync();
    const reservation = new MatchReservation(event, order);
    const earlier = event.live.bracket?.match(order.match)?.replay;
    // A replay that cannot be read must not keep the match from going on.
    if (earlier)
      reservation.records = await event.store
        .replay(earlier)
        .then((file) => readReplay(file).rounds)
        .catch(() => []);
    return reservation;
  }

  makeRoom(env: ServerEnv): ReservedRoom {
    const recorder = new RoundRecorder((round) => this.reportRound(round), env.now);
    return new ReservedRoom(this.order.room, this, env, recorder);
  }

  get status(): Reservation['status'] {
    const { event, order } = this;
    event.usedAt = event.date();
    if (event.removed || event.live.bracket?.match(order.match)?.watchKey !== order.room) return 'cancelled';
    return event.live.held ? 'paused' : 'open';
  }

  get delay(): number {
    return this.event.live.settings.delay * 1000;
  }

  seatOf(token: string): number {
    return this.order.sides.indexOf(this.event.live.entrants.heldBy(playerIdOf(token))?.id ?? 0);
  }

  liftsDelay(token: string): boolean {
    return this.event.isDesk(token);
  }

  handleAbsence(absentFor: (number | null)[]): void {
    const { event } = this;
    const overdue = () => {
      const now = event.date();
      const isOverdue = (time: number | null) =>
        time !== null && now >= (event.live.deadlineOf(now - time) ?? Infinity);
      return event.interrupted ? [] : this.order.sides.filter((_, side) => isOverdue(absentFor[side]));
    };
    if (this.isReportingAbsence || overdue().length === 0) return;
    this.isReportingAbsence = true;
    void event
      .change(() =>
        this.status === 'open' && overdue().length > 0 ? [noShowOf(this.pairing, overdue())] : [],
      )
      // The room asks again at its next tick.
      .catch(() => {})
      .finally(() => {
        this.isReportingAbsence = false;
      });
  }

  /** Each round gets a replay under a new id, which the public learns only after the delay. */
  private async reportRound({ number, played, record }: FinishedRound): Promise<void> {
    const { event, pairing } = this;
    if (event.removed) return;
    const records = [...this.records, record];
    const names = this.seats.map(({ name }) => name);
    const file = writeIfItFits(createReplay(names, records, event.date()));
    const id = newEntryId();
    const round = { ...played, replay: file ? { id, round: records.length - 1 } : null };
    await event.change(
      ({ bracket }) => {
        const sheet = bracket?.sheetOf(pairing);
        // A ruling may have closed the room, or an earlier try may have stored the round without saying so.
        if (this.status === 'cancelled' || sheet?.room?.rounds !== number) return [];
        const entries: Entry[] = [{ type: 'round', ...pairing, attempt: sheet.attempt, round }];
        const draws = [...sheet.rounds, round].slice(-MAX_DRAWS).filter(({ winner }) => winner === null);
        return draws.length < MAX_DRAWS ? entries : [...entries, noShowOf(pairing, pairing.sides)];
      },
      file ? { replay: { id, file } } : {},
    );
    this.records = file ? records : [];
  }
}
