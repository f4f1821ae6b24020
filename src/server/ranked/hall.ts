import { createReplay, recordRound, writeReplay } from '../../game/index.ts';
import type { Batch, RankedEntry, Request, Verdict } from '../../net/index.ts';
import { type Player, playerIdOf } from '../database/players.ts';
import { RESULTS_RATE } from '../limits.ts';
import { PerAddress } from '../per-address.ts';
import { Rejection } from '../rejection.ts';
import { type Peer, tell } from '../room/audience.ts';
import type { Surroundings } from '../surroundings.ts';
import { Guest, Venue } from '../venue.ts';
import { RankedRun } from './ranked-run.ts';

type Arrival = RankedEntry & { address: string };

class Runner extends Guest {
  /** It ends with its verdict, the next seed or the connection, so a seed is used once. */
  playing: RankedRun | null = null;
  /** Its runs that are on their way to the database. */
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
export class Hall extends Venue<Arrival, Runner> {
  private readonly results = new PerAddress(RESULTS_RATE);
  private draining = false;
  private lastEpoch = 0;

  constructor(private readonly world: Surroundings) {
    super(world);
  }

  get done(): boolean {
    return this.draining && this.guests.size === 0;
  }

  drain(): void {
    this.draining = true;
  }

  tick(): boolean {
    const now = this.world.now();
    for (const runner of this.guests.values()) {
      runner.playing?.police(now);
      this.judge(runner, now);
      if (this.draining && !runner.playing && runner.storing === 0) this.dismiss(runner.peer, 'shutdown');
    }
    return false;
  }

  protected admit(peer: Peer, { name, secret, address }: Arrival): Runner {
    tell(peer, { type: 'welcome', now: this.world.now(), watchKey: '', player: null, chat: [] });
    return new Runner(peer, { id: playerIdOf(secret), name }, address);
  }

  protected handle(runner: Runner, message: Request | Batch, now: number): void {
    if (message.type === 'batch') {
      runner.playing?.accept(message, now);
      this.judge(runner, now);
    } else if (message.type === 'ping') {
      tell(runner.peer, { type: 'pong', sent: message.sent, now: Math.round(now), seat: null });
    } else if (message.type === 'abort' || (message.type === 'run' && this.draining)) {
      runner.playing = null;
    } else if (message.type === 'run') {
      const epoch = ++this.lastEpoch;
      runner.playing = new RankedRun(message.mode, this.world.randomSeed(), epoch, now + message.countdown);
      tell(runner.peer, { type: 'seed', epoch, setup: runner.playing.run.game.setup });
    } else {
      throw new Rejection('malformed', `A ranked run has no request "${message.type}"`);
    }
  }

  private judge(runner: Runner, now: number): void {
    const { playing } = runner;
    const outcome = playing?.outcome;
    if (!playing || !outcome) return;
    runner.playing = null;
    const pronounce = (verdict: Verdict) =>
      tell(runner.peer, { type: 'verdict', epoch: playing.epoch, verdict });
    if (outcome !== 'verified') pronounce({ unranked: outcome });
    else if (!this.results.take(runner.address, now)) pronounce({ unranked: 'tooMany' });
    else
      void this.store(runner, playing)
        .then(pronounce)
        .finally(() => runner.storing--);
  }

  private async store(runner: Runner, { mode, run }: RankedRun): Promise<Verdict> {
    const { player } = runner;
    const { time, score, lines, pieces } = run.game;
    const date = this.world.date();
    runner.storing++;
    try {
      const replay = writeReplay(createReplay([player.name], [recordRound([run])], date));
      return await this.world.archive.addRun({ player, mode, date, time, score, lines, pieces, replay });
    } catch (error) {
      return { unranked: error instanceof Rejection && error.fault === 'barred' ? 'barred' : 'storage' };
    }
  }
}
