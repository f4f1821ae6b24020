import { createReplay, recordRound, writeReplay } from '../../game/index.ts';
import type { Batch, RankedEntry, Request, Verdict } from '../../net/index.ts';
import { BaseRoom, PeerSession } from '../base-room.ts';
import { type Player, playerIdOf } from '../database/players.ts';
import { Unconfirmed } from '../database/store.ts';
import type { ServerEnv } from '../env.ts';
import { RESULTS_RATE } from '../limits.ts';
import { type Peer, sendMessage } from '../peer-group.ts';
import { PerAddress } from '../per-address.ts';
import { Refusal } from '../refusal.ts';
import { RankedRun } from './ranked-run.ts';

type Arrival = RankedEntry & { address: string };

class RankedSession extends PeerSession {
  /** The run ends with its verdict, the next seed or the connection, so each seed is used once. */
  playing: RankedRun | null = null;
  /** How many of the peer's runs are on their way to the database. */
  storing = 0;

  constructor(
    peer: Peer,
    readonly player: Player,
    readonly address: string,
  ) {
    super(peer);
  }
}

/** Where all of a process's ranked runs are played, each on its own. */
export class RankedRoom extends BaseRoom<Arrival, RankedSession> {
  private readonly resultRate = new PerAddress(RESULTS_RATE);
  private draining = false;
  private lastEpoch = 0;

  constructor(private readonly env: ServerEnv) {
    super(env);
  }

  get done(): boolean {
    return this.draining && this.sessions.size === 0;
  }

  drain(): void {
    this.draining = true;
  }

  tick(): boolean {
    const now = this.env.now();
    for (const session of this.sessions.values()) {
      session.playing?.checkLag(now);
      this.judge(session, now);
      if (this.draining && !session.playing && session.storing === 0) this.dismiss(session.peer, 'shutdown');
    }
    return false;
  }

  protected admit(peer: Peer, { name, secret, address }: Arrival): RankedSession {
    sendMessage(peer, { type: 'welcome', now: this.env.now(), watchKey: '', player: null, chat: [] });
    return new RankedSession(peer, { id: playerIdOf(secret), name }, address);
  }

  protected handleMessage(session: RankedSession, message: Request | Batch, now: number): void {
    if (message.type === 'batch') {
      session.playing?.accept(message, now);
      this.judge(session, now);
    } else if (message.type === 'ping') {
      sendMessage(session.peer, { type: 'pong', sent: message.sent, now: Math.round(now), seat: null });
    } else if (message.type === 'abort' || (message.type === 'run' && this.draining)) {
      session.playing = null;
    } else if (message.type === 'run') {
      const [epoch, id] = [++this.lastEpoch, this.env.newEntryId()];
      session.playing = new RankedRun(
        id,
        message.mode,
        this.env.randomSeed(),
        epoch,
        now + message.countdown,
      );
      sendMessage(session.peer, { type: 'seed', epoch, id, setup: session.playing.run.game.setup });
    } else {
      throw new Refusal('malformed', `A ranked run has no request "${message.type}"`);
    }
  }

  private judge(session: RankedSession, now: number): void {
    const { playing } = session;
    const outcome = playing?.outcome;
    if (!playing || !outcome) return;
    session.playing = null;
    const sendVerdict = (verdict: Verdict) =>
      sendMessage(session.peer, { type: 'verdict', epoch: playing.epoch, verdict });
    if (outcome !== 'verified') sendVerdict({ unranked: outcome });
    else if (!this.resultRate.take(session.address, now)) sendVerdict({ unranked: 'tooMany' });
    else
      void this.store(session, playing)
        .then(sendVerdict)
        .finally(() => session.storing--);
  }

  private async store(session: RankedSession, { id, mode, run }: RankedRun): Promise<Verdict> {
    const { player } = session;
    const { time, score, lines, pieces } = run.game;
    const date = this.env.date();
    session.storing++;
    try {
      const replay = writeReplay(createReplay([player.name], [recordRound([run])], date));
      return await this.env.results.addRun({ id, player, mode, date, time, score, lines, pieces, replay });
    } catch (error) {
      if (error instanceof Unconfirmed) return { unconfirmed: true };
      return { unranked: error instanceof Refusal && error.fault === 'barred' ? 'barred' : 'storage' };
    }
  }
}
