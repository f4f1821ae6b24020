import { computed, signal } from '@preact/signals';
import type { Press } from '../../../input/index.ts';
import { type RoomEntry, standardSettings } from '../../../net/index.ts';
import { verdictOf } from '../../../play/match/match-bar.tsx';
import { CountedWells } from '../../../play/session-view.tsx';
import type { Phase } from '../../../shell/activity.ts';
import { warn } from '../../../ui/notices.tsx';
import { type Outcome, playOnly } from '../games/game.ts';
import { ENDING_MS, type KioskControl, type Step } from '../steps/step.ts';
import type { MenuInput } from '../stick.ts';
import { Legend } from '../views/legend.tsx';
import { Banner } from '../views/play.tsx';
import { LinkTrouble, WaitingPage } from './challenge-views.tsx';
import { LinkedGame } from './linked-game.ts';
import { t } from './text.ts';

const WAIT_MS = 60_000;
/** The room sends the replay while the end is on screen, or else is given this long. */
const REPLAY_TIMEOUT_MS = 10_000;

/** A Versus against another cabinet: the wait for a rival, and then the round. It costs nothing until the countdown. */
export class Challenge implements Step {
  private readonly game;
  readonly phase = computed((): Phase => {
    const phase = this.game.value.phase.value;
    return phase === 'lobby' ? 'menu' : phase;
  });
  private readonly secondsLeft = signal(WAIT_MS / 1000);
  private readonly outcome = signal<Outcome | null>(null);
  /** The rooms that this step has been in or has failed to enter. */
  private readonly tried = new Set<string>();
  private waitsUntil: number | null = null;
  private isGuest = false;
  private isReady = false;
  private isPaid = false;
  private endedAt = 0;
  private showResult?: () => void;

  constructor(private readonly kiosk: KioskControl) {
    this.game = signal(this.createGame(this.nextRoom()));
  }

  get unattended(): boolean {
    return this.phase.peek() !== 'playing';
  }

  start(): void {
    this.game.peek().start();
  }

  stop(): void {
    this.game.peek().stop();
    this.kiosk.venue.offerChallenge(null);
  }

  handlePress(press: Press): boolean {
    if (!this.isPaid && press.down) return false;
    this.game.peek().handlePress(press);
    return true;
  }

  steer(input: MenuInput): void {
    if (input === 'back') this.kiosk.choose();
  }

  frame(now: number): void {
    const game = this.game.peek();
    game.frame(now);
    const outcome = this.outcome.peek();
    if (outcome) this.followEnding(game, outcome, now);
    else if (game.client.round?.own || this.isPaid) this.followRound(game, now);
    else this.wait(game, now);
  }

  view() {
    const { shell, data } = this.kiosk;
    const [game, phase, outcome] = [this.game.value, this.phase.value, this.outcome.value];
    if (!game.client.round?.own)
      return <WaitingPage seconds={this.secondsLeft.value} onCancel={() => this.kiosk.choose()} />;
    const device = shell.device.value === 'pad' ? 'pad' : 'keys';
    return (
      <>
        <div class="play">
          <CountedWells shell={shell} presenter={game.presenter} />
        </div>
        {phase === 'countdown' && (
          <div class="kiosk-legends">
            <Legend game="wells" bindings={data.settings.value.controls.solo[device]} device={device} />
          </div>
        )}
        {outcome && <Banner text={outcome.headline} reason={outcome.reason} />}
        {!outcome && (game.client.stalled || game.client.connection.status !== 'open') && <LinkTrouble />}
      </>
    );
  }

  /** Of two players who wait in rooms of their own, the one with the later code moves. */
  private nextRoom(ownCode?: string): string | undefined {
    const codes = this.kiosk.venue.challenges.peek().map(({ code }) => code);
    return codes.find((code) => !this.tried.has(code) && (ownCode === undefined || code < ownCode));
  }

  private createGame(code?: string): LinkedGame {
    const { shell, data, venue } = this.kiosk;
    const name = venue.name.peek() ?? '';
    const entry: RoomEntry = code
      ? { type: 'join', code, name }
      : { type: 'create', settings: standardSettings('versus', false), name };
    if (code) this.tried.add(code);
    this.isGuest = code !== undefined;
    this.isReady = false;
    return new LinkedGame(shell, entry, playOnly(data.settings.peek().controls.solo));
  }

  private moveTo(code?: string): void {
    this.stop();
    this.game.value = this.createGame(code);
    this.start();
  }

  private wait(game: LinkedGame, now: number): void {
    const { state, player, round } = game.client;
    this.waitsUntil ??= now + WAIT_MS;
    this.secondsLeft.value = Math.ceil((this.waitsUntil - now) / 1000);
    const present = state?.members.filter(({ presence }) => presence !== 'lost') ?? [];
    const isThird = round !== null || present.findIndex(({ id }) => id === player?.id) > 1;
    if (now >= this.waitsUntil) {
      this.giveUp(t('nobodyCame'));
    } else if (game.fault.peek() && !this.isGuest) {
      this.giveUp(t('noLink'));
    } else if (game.fault.peek() || isThird) {
      this.moveTo(this.nextRoom());
    } else if (player && state) {
      const isAlone = present.length < 2;
      this.tried.add(player.code);
      this.kiosk.venue.offerChallenge(isAlone ? player.code : null);
      const other = isAlone && this.nextRoom(player.code);
      if (other) this.moveTo(other);
      else if (!isAlone && !this.isReady) game.client.request({ type: 'ready' });
      this.isReady = !isAlone;
    }
  }

  private followRound(game: LinkedGame, now: number): void {
    const { kiosk } = this;
    const { round } = game.client;
    if (!this.isPaid) {
      this.isPaid = true;
      kiosk.venue.offerChallenge(null);
      kiosk.till.pay('versus', kiosk.price);
    }
    // A rival who goes before the first piece has landed has given no game.
    if (game.fault.peek() || !round?.own || (round.result && round.own.game.pieces === 0)) {
      kiosk.till.noteFault('link', game.fault.peek() ?? '');
      kiosk.refund();
      this.giveUp(t('linkLost'));
    } else if (round.result && !round.result.continues) {
      const { header, result, own } = round;
      const seat = round.seat ?? 0;
      const names = header.players.map(({ name }) => name);
      const hasLeft = round.wells.some((well) => well !== own && well.game.end === 'forfeit');
      kiosk.till.finish();
      game.client.request({ type: 'replay' });
      this.endedAt = now;
      this.outcome.value = {
        headline: verdictOf({ names, places: result.places, self: seat }),
        reason: t(hasLeft ? 'rivalLeft' : 'against', { name: names[1 - seat] }),
        marks: [own.game.score],
        losers: result.places[seat] > 1 ? [0] : [],
        seat,
      };
    }
  }

  private followEnding({ replay }: LinkedGame, outcome: Outcome, now: number): void {
    if (replay || now - this.endedAt >= REPLAY_TIMEOUT_MS)
      this.showResult ??= this.kiosk.record('versus', {
        ...outcome,
        replay: replay ? () => replay : undefined,
      });
    if (now - this.endedAt >= ENDING_MS) this.showResult?.();
  }

  private giveUp(reason: string): void {
    warn(reason);
    this.kiosk.choose();
  }
}
