import { Bot, type Planner, shareBudget } from '../../bot/index.ts';
import { leadOfLastSide, Round, type RoundResult, saveSnapshot } from '../../game/index.ts';
import {
  type Batch,
  type KnockOut,
  LARGE_RELAY_EVERY,
  type RoundHeader,
  SMALL_ROUND,
  writeJsonMessage,
} from '../../net/index.ts';
import { type Listener, type PeerGroup, sendMessage } from '../peer-group.ts';
import { RelayLog } from './relay-log.ts';
import { countSides, isRoomBot, type Member } from './roster.ts';
import { WellReferee } from './well-referee.ts';

export interface RefereeOptions {
  header: RoundHeader;
  /** By seat. */
  members: Member[];
  wins: number[];
  peers: PeerGroup;
  /** Decides holes, targets and bots' mistakes. No client learns it. */
  secret: number;
  planner: Planner;
  crowded(): boolean;
  newEpoch(): number;
  /** Called when a well stalls, and when it recovers. */
  onStall(): void;
}

/** One round on the server: it replays every well, announces attacks, and relays what it has confirmed. */
export class Referee {
  readonly round: Round;
  readonly members: Member[];
  readonly header: RoundHeader;
  /** Set when the round is decided. From then on no well changes, although the result may not be announced yet. */
  places: number[] | null = null;
  result: RoundResult | null = null;
  private wins: number[];
  private readonly wells: WellReferee[];
  private readonly bots = new Map<WellReferee, Bot>();
  private readonly knockOuts: KnockOut[] = [];
  readonly relayLog: RelayLog;
  private relayDue = 0;

  constructor(private readonly options: RefereeOptions) {
    const { header, members, secret, planner } = options;
    this.header = header;
    this.members = members;
    this.wins = options.wins;
    this.round = new Round(header.setup, members.length, secret);
    this.relayLog = new RelayLog(this.round.seats);
    this.wells = this.round.seats.map((seat) => {
      const member = members[seat.index];
      seat.targeting = member.targeting;
      const well: WellReferee = new WellReferee(seat, options.newEpoch, (cause) => {
        sendMessage(member.peer, { type: 'takeover', epoch: well.epoch, cause });
      });
      return well;
    });
    const botWells = this.wells.filter(({ seat }) => isRoomBot(members[seat.index]));
    const specs = botWells.map(({ seat }) => {
      const { level, piecesPerSecond } = members[seat.index];
      return { level: level ?? 1, piecesPerSecond };
    });
    shareBudget(specs).forEach((nodes, n) => {
      const seed = (secret + n + 1) >>> 0;
      this.bots.set(botWells[n], new Bot(botWells[n].seat, { ...specs[n], nodes, seed, planner }));
    });
  }

  wellOf(member: Member | null): WellReferee | undefined {
    return member ? this.wells[this.members.indexOf(member)] : undefined;
  }

  /** Whether the round is open between two sides, of which this member alone is one. */
  isOnlyOpponent(member: Member): boolean {
    const standing = !this.places && this.wellOf(member)?.seat.game.end === null;
    return standing && countSides(this.members.filter((other) => other !== member)) === 1;
  }

  /** Tells everyone of a round that is just starting. */
  open(): void {
    const { peers, header } = this.options;
    for (const peer of peers) {
      const own = this.wellAt(peer)?.state ?? null;
      sendMessage(peer, { type: 'round', header, wells: null, knockOuts: [], wins: this.wins, own });
    }
  }

  /** Sends the round as it stands to a peer that is not in the group yet. */
  introduce(peer: Listener): void {
    this.relay();
    const well = this.wellAt(peer);
    const wells = this.round.seats.map(({ game }) => saveSnapshot(game));
    const { header, knockOuts, wins, result } = this;
    sendMessage(peer, {
      type: 'round',
      header,
      wells,
      knockOuts,
      wins,
      own: well?.state ?? null,
    });
    if (result) sendMessage(peer, { type: 'result', result, well: well ? wells[well.seat.index] : null });
    else if (well?.takenOver)
      sendMessage(peer, { type: 'takeover', epoch: well.epoch, cause: well.takenOver });
  }

  accept(member: Member, batch: Batch, now: number): void {
    const well = this.wellOf(member);
    if (!well || this.places) return;
    const time = this.timeAt(now);
    try {
      well.accept(batch, time);
    } finally {
      this.announce(time);
    }
    if (this.wells.length <= SMALL_ROUND && !this.options.crowded()) this.relay();
  }

  resume(member: Member, epoch: number, now: number): void {
    const well = this.wellOf(member);
    if (this.places || !well?.handBack(epoch)) return;
    const time = this.timeAt(now);
    well.playAlone(time);
    sendMessage(member.peer, { type: 'resume', own: well.state, well: saveSnapshot(well.seat.game) });
    this.announce(time);
  }

  forfeit(member: Member, now: number): void {
    const well = this.wellOf(member);
    if (!well || well.seat.game.end || this.places) return;
    const time = this.timeAt(now);
    well.forfeit(time);
    sendMessage(member.peer, { type: 'resume', own: well.state, well: saveSnapshot(well.seat.game) });
    this.announce(time);
  }

  tick(now: number): void {
    const time = this.timeAt(now);
    if (time >= 0) this.playTo(time);
    this.places = this.finalPlaces();
    if (this.places) this.relay();
  }

  /** Tells everyone the score after a ruling. */
  setWins(wins: number[]): void {
    this.wins = wins;
    if (this.result) this.result = { ...this.result, wins };
    this.options.peers.sendMessage({ type: 'score', wins });
  }

  finish(result: RoundResult): void {
    this.result = result;
    this.wins = result.wins;
    const forSpectators = writeJsonMessage({ type: 'result', result, well: null });
    for (const peer of this.options.peers) {
      const well = this.wellAt(peer);
      if (well) sendMessage(peer, { type: 'result', result, well: saveSnapshot(well.seat.game) });
      else peer.send(forSpectators);
    }
  }

  private playTo(time: number): void {
    for (const well of this.wells) {
      const bot = this.bots.get(well);
      const { stalled } = well;
      if (bot) bot.update(time);
      else well.checkLag(time);
      if (well.stalled !== stalled) this.options.onStall();
      if (bot || well.takenOver) well.playAlone(time);
    }
    this.announce(time);
    if (this.wells.length > SMALL_ROUND && time < this.relayDue) return;
    this.relayDue = time - (time % LARGE_RELAY_EVERY) + LARGE_RELAY_EVERY;
    this.relay();
  }

  /** The places, once no batch can change them. */
  private finalPlaces(): number[] | null {
    const { seats } = this.round;
    if (!seats.some(({ game }) => game.end)) return null;
    // A later batch can still hold a command of a well's last millisecond, and make it a draw.
    const lead = leadOfLastSide(seats.map(({ game }) => game));
    return lead !== null && lead > 0 ? this.round.places() : null;
  }

  private timeAt(now: number): number {
    return Math.floor(now - this.header.startsAt);
  }

  private wellAt(peer: Listener): WellReferee | undefined {
    return this.wells[this.members.findIndex((member) => member.peer === peer)];
  }

  private announce(time: number): void {
    if (this.round.events.length === 0) return;
    for (const event of this.round.events.splice(0)) {
      if (event.type === 'attack') {
        this.wells[event.to].announce(time);
        sendMessage(this.members[event.to].peer, { type: 'attack', attack: event.attack });
      } else {
        const knockOut = { seat: event.seat, by: event.by };
        this.knockOuts.push(knockOut);
        this.options.peers.sendMessage({ type: 'knockOut', knockOut });
      }
    }
  }

  /** Sends all that has been confirmed since the last time, encoded once for everyone. */
  private relay(): void {
    const relay = this.relayLog.nextRelay();
    if (relay)
      this.options.peers.send(
        relay.bytes,
        relay.onlySeat === null ? null : this.members[relay.onlySeat].peer,
      );
  }
}
