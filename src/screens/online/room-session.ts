import { batch, signal } from '@preact/signals';
import { readReplay, type Targeting } from '../../game/index.ts';
import { isPlayAction, PlayerInput, type Press } from '../../input/index.ts';
import {
  type ClientRound,
  dialServer,
  type Fault,
  type Message,
  RoomClient,
  type RoomEntry,
} from '../../net/index.ts';
import { AIM_CONTROLS, nextTargeting } from '../../play/match/match-bar.tsx';
import { saveReplay } from '../../play/replays/buttons.tsx';
import type { Activity, Phase } from '../../shell/activity.ts';
import { keepSeat } from '../../shell/identity.ts';
import type { Shell } from '../../shell/shell.ts';
import { inform, warn } from '../../ui/notices.tsx';
import { causeOf } from '../../ui/text/messages.ts';
import { OWN_SERVER } from './entry.ts';
import { RoundPresenter } from './round-presenter.ts';
import { addressRoom, keepStreamerMode } from './streamer-mode.ts';
import { t } from './text.ts';

/** A timer plays and reports the well whenever frames come slower than this. */
const STEP = 20;

function save(file: string): void {
  try {
    saveReplay(readReplay(new TextEncoder().encode(file)));
  } catch (error) {
    warn(causeOf(error));
  }
}

/** Being in a room, from the lobby through its rounds. */
export class RoomSession implements Activity {
  readonly phase = signal<Phase>('menu');
  readonly menuOpen = signal(false);
  readonly broadcastOpen = signal(false);
  /** Outlasts the lobby, so that a round does not eat a half-typed line. */
  readonly chatDraft = signal('');
  readonly show: RoundPresenter;
  private readonly roomClient: RoomClient;
  private readonly revision = signal(0);
  private readonly player: PlayerInput;
  /** The round that the player's hands are on, and the one whose results they have closed. */
  private attached: ClientRound | null = null;
  private dismissed: ClientRound | null = null;
  private time = 0;
  private steppedAt = 0;
  private timer: ReturnType<typeof setInterval> | undefined;

  constructor(
    readonly shell: Shell,
    entry: RoomEntry,
  ) {
    this.show = new RoundPresenter(shell);
    this.player = new PlayerInput(shell.preferences.current.peek().controls.solo);
    this.roomClient = new RoomClient(entry, {
      dial: dialServer(OWN_SERVER),
      now: () => performance.now(),
      onChange: (message) => this.change(() => (message ? this.hear(message) : this.checkConnection())),
    });
  }

  /** A component that reads this renders again whenever the room changes. */
  get client(): RoomClient {
    void this.revision.value;
    return this.roomClient;
  }

  get live(): boolean {
    return this.phase.peek() === 'playing' || this.phase.peek() === 'countdown';
  }

  start(): void {
    this.timer = setInterval(
      () => performance.now() - this.steppedAt >= STEP && this.step(performance.now()),
      STEP,
    );
    this.roomClient.update();
  }

  stop(): void {
    const { player } = this.roomClient;
    clearInterval(this.timer);
    if (player) keepSeat(player.code, null);
    this.roomClient.leave();
    this.show.presenter.stop();
  }

  frame(now: number): void {
    this.step(now);
    this.show.frame(now);
  }

  backToLobby(): void {
    this.change(() => {
      this.dismissed = this.roomClient.round;
    });
  }

  setStreamerMode(on: boolean): void {
    const { player } = this.roomClient;
    keepStreamerMode(on);
    if (player) addressRoom(player.code);
  }

  aim(targeting: Targeting): void {
    const { round } = this.roomClient;
    this.roomClient.request({ type: 'target', targeting });
    this.change(() => round && Object.assign(round, { targeting }));
  }

  press(press: Press): boolean {
    const { round } = this.roomClient;
    const action = this.player.actionOf(press);
    if (this.broadcastOpen.peek() && press.down) return false;
    if (action && isPlayAction(action)) {
      const plays = this.live && !this.menuOpen.peek();
      this.play(press.time);
      // A release always counts, or the key would stay down.
      if (plays || !press.down) this.player.handlePress(press, this.live ? this.time : -1);
      this.roomClient.sync();
      this.show.presenter.flush();
      return plays;
    }
    if (!press.down || !this.live || !round) return false;
    if (action === 'menu') this.menuOpen.value = !this.menuOpen.peek();
    else if (!action && round.own && AIM_CONTROLS.includes(press.control))
      this.aim(nextTargeting(round.targeting));
    // Pause and restart do nothing here, and must not reach the menus either.
    else return action !== undefined && !this.menuOpen.peek();
    return true;
  }

  private step(now: number): void {
    this.steppedAt = performance.now();
    this.roomClient.update();
    // A hidden tab does not play: the server takes its well over, and hands it back when it is seen again.
    if (document.hidden) {
      this.show.presenter.skip();
      return;
    }
    this.play(now);
    this.roomClient.sync();
  }

  private play(now: number): void {
    const { round } = this.roomClient;
    if (!round || round.result || round.takenOver !== null) return;
    this.time = Math.max(this.time, round.timeAt(now));
    if (this.time < 0) return;
    this.phase.value = 'playing';
    if (round.own) this.player.update(this.time);
  }

  private hear(message: Message): void {
    const { round, state, player } = this.roomClient;
    if (message.type === 'welcome' && player) {
      keepSeat(player.code, player.token);
      addressRoom(player.code);
    } else if (message.type === 'room' && state) {
      this.show.follow(state);
    } else if (message.type === 'round' && round) {
      if (round !== this.attached) this.attach(round);
      if (round !== this.dismissed) this.show.show(round);
    } else if (message.type === 'resume') {
      this.show.presenter.skip();
      this.show.takeStock();
      inform(t('caughtUp'));
    } else if (message.type === 'result') {
      this.menuOpen.value = false;
      if (round !== this.dismissed) this.show.finish();
    } else if (message.type === 'replay') {
      save(message.file);
    } else if (message.type === 'stored' && message.rating) {
      inform(t('newRating', { ...message.rating }));
    } else if (message.type === 'notice') {
      warn(t(`notice_${message.notice}`));
    } else if (message.type === 'refusal') {
      warn(t(`refusal_${message.refusal}`));
    }
  }

  private attach(round: ClientRound): void {
    this.attached = round;
    this.menuOpen.value = this.broadcastOpen.value = false;
    this.time = round.timeAt(performance.now());
    if (round.own) this.player.attach(round.own, this.time);
  }

  private checkConnection(): void {
    const { fault } = this.roomClient.connection;
    if (!fault) return;
    const serverGone: Fault[] = ['shutdown', 'lost'];
    warn(t(`fault_${fault}`));
    location.replace(serverGone.includes(fault) ? '#/' : '#/online');
  }

  private change(work: () => unknown): void {
    batch(() => {
      work();
      const phase = this.phaseNow();
      if (phase === 'lobby') this.show.hide();
      this.phase.value = phase;
      this.revision.value++;
    });
  }

  private phaseNow(): Phase {
    const { round, state } = this.roomClient;
    if (!state) return 'menu';
    if (!round || round === this.dismissed) return 'lobby';
    if (!round.result) return this.time < 0 ? 'countdown' : 'playing';
    // A series that was to go on has run out of players.
    return round.result.continues && state.phase === 'lobby' ? 'lobby' : 'over';
  }
}
