import { batch, signal } from '@preact/signals';
import type { Targeting } from '../../game/index.ts';
import { type Action, PlayerInput, type Press } from '../../input/index.ts';
import {
  type ClientRound,
  dialServer,
  type Fault,
  type Message,
  RoomClient,
  type RoomEntry,
} from '../../net/index.ts';
import { AIM_CONTROLS, nextTargeting } from '../../play/match/targeting.ts';
import { saveReplay } from '../../play/replays/buttons.tsx';
import { openReplay } from '../../play/replays/opening.ts';
import { reviewAside } from '../../play/replays/watching.ts';
import { Session, type SessionAction } from '../../play/session.ts';
import type { Phase } from '../../shell/activity.ts';
import { chooseName, keepSeat } from '../../shell/identity.ts';
import { OWN_SERVER } from '../../shell/own-server.ts';
import type { Shell } from '../../shell/shell.ts';
import { warn } from '../../ui/notices.tsx';
import { codeDraft } from './entry.ts';
import { LeaveGuard } from './leave-guard.ts';
import { RecentChat } from './recent-chat.ts';
import { RoomPresenter } from './room-presenter.ts';
import { SeriesFigures } from './series-figures.ts';
import { reportTakeover, ServerReports } from './server-reports.ts';
import { addressRoom, keepStreamerMode } from './streamer-mode.ts';
import { t } from './text.ts';

/** A timer plays and reports the well whenever frames come slower than this. */
const TICK_MS = 20;

/** A member's stay in a room, from the lobby through its rounds. */
export class RoomSession extends Session {
  readonly menuOpen = signal(false);
  readonly broadcastOpen = signal(false);
  readonly playersOpen = signal(false);
  /** The id of the member whose options the host has opened. */
  readonly chosenMember = signal<number | null>(null);
  /** It lives here and not in the lobby's component, so that a half-typed line survives a round. */
  readonly chatDraft = signal('');
  readonly recentChat = new RecentChat();
  readonly seriesFigures = new SeriesFigures();
  readonly leaveGuard: LeaveGuard;
  /** Rises when the server has refused a name, so that the name's box starts afresh. */
  readonly nameResets = signal(0);
  readonly presenter: RoomPresenter;
  private readonly roomClient: RoomClient;
  private readonly revision = signal(0);
  private readonly player: PlayerInput;
  /** The round that the player's input is attached to, and the one whose results they have closed. */
  private attached: ClientRound | null = null;
  private dismissed: ClientRound | null = null;
  private readonly reports = new ServerReports();
  private replayUse: 'save' | 'review' = 'save';
  private time = 0;
  private steppedAt = 0;

  constructor(
    override readonly shell: Shell,
    entry: RoomEntry,
    profile = shell.preferences.current.peek().controls.solo,
  ) {
    super(shell);
    this.phase.value = 'menu';
    this.presenter = new RoomPresenter(shell);
    this.player = new PlayerInput(profile);
    this.roomClient = new RoomClient(entry, {
      dial: dialServer(OWN_SERVER),
      now: () => this.shell.now(),
      onChange: (message) =>
        this.change(() => (message ? this.handleMessage(message) : this.checkConnection())),
    });
    this.leaveGuard = new LeaveGuard(this.roomClient, () => this.isAtStake);
  }

  /** A component that reads this renders again whenever the room changes. */
  get client(): RoomClient {
    void this.revision.value;
    return this.roomClient;
  }

  get hosting(): boolean {
    const { state, player, connection } = this.client;
    return state?.host === player?.id && connection.status === 'open';
  }

  /** False in a room that runs itself, and that nobody joins by its code. */
  get hasHost(): boolean {
    return this.client.state?.host !== null;
  }

  /** Whether leaving the match would cost the player more than the game itself. */
  get isAtStake(): boolean {
    return this.roomClient.round?.header.rated ?? false;
  }

  /** What a player is told before they leave such a match. */
  get leavingCost(): string {
    return t('leavingLoses');
  }

  leave(): void {
    this.leaveGuard.leave('online');
  }

  start(): void {
    this.every(TICK_MS, (now) => now - this.steppedAt >= TICK_MS && this.step(now));
    this.onStop(this.leaveGuard.start());
    this.roomClient.update();
  }

  override stop(): void {
    const { player } = this.roomClient;
    super.stop();
    if (player) keepSeat(player.code, null);
    this.roomClient.leave();
    this.presenter.stop();
  }

  frame(now: number): void {
    this.step(now);
    this.presenter.roundFrame(now);
  }

  backToLobby(): void {
    this.roomClient.request({ type: 'closeResults' });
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

  override handlePress(press: Press): boolean {
    const covered = this.broadcastOpen.peek() || this.playersOpen.peek() || this.leaveGuard.asking.peek();
    return covered && press.down ? false : super.handlePress(press);
  }

  protected override actionOf(press: Press): Action | undefined {
    return this.player.actionOf(press);
  }

  protected override handlePlayAction(press: Press): boolean {
    const plays = this.live && !this.menuOpen.peek();
    this.play(press.time);
    // A release always counts, or the key would stay down.
    if (plays || !press.down) this.player.handlePress(press, this.live ? this.time : -1);
    this.roomClient.sync();
    this.presenter.flush();
    return plays;
  }

  /** Pause and restart do nothing in a round, and must not reach the page's buttons either. */
  protected override handleSessionAction(_press: Press, action: SessionAction): boolean {
    if (!this.live) return false;
    if (action !== 'menu') return !this.menuOpen.peek();
    this.menuOpen.value = !this.menuOpen.peek();
    return true;
  }

  askForReplay(use: 'save' | 'review'): void {
    this.replayUse = use;
    this.roomClient.request({ type: 'replay' });
  }

  protected override handleUnboundPress({ control }: Press): boolean {
    const { round } = this.roomClient;
    if (!this.live || !round?.own || !AIM_CONTROLS.includes(control)) return false;
    this.aim(nextTargeting(round.targeting));
    return true;
  }

  /** Makes a reload come back to this seat. */
  protected handleWelcome(code: string, token: string): void {
    keepSeat(code, token);
    addressRoom(code);
    codeDraft.value = '';
  }

  protected handleReplay(file: string): void {
    const { replayUse } = this;
    const seat = this.roomClient.round?.seat ?? null;
    void openReplay(file).then((replay) => {
      if (replay && replayUse === 'save') saveReplay(replay);
      else if (replay) reviewAside(replay, seat);
    });
  }

  protected handleFault(fault: Fault): void {
    const serverGone: Fault[] = ['shutdown', 'lost'];
    warn(t(`fault_${fault}`));
    this.leaveGuard.leave(serverGone.includes(fault) ? '' : 'online');
  }

  private step(now: number): void {
    this.steppedAt = this.shell.now();
    this.recentChat.update(now);
    this.roomClient.update();
    // A hidden tab does not play: the server takes its well over, and hands it back when it is seen again.
    if (this.shell.isHidden()) {
      this.presenter.skip();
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

  protected handleMessage(message: Message): void {
    const { round, state, player } = this.roomClient;
    if (message.type === 'welcome' && player) {
      this.handleWelcome(player.code, player.token);
    } else if (message.type === 'room' && state) {
      this.presenter.follow(state);
    } else if (message.type === 'score') {
      this.presenter.showRoomStandings();
    } else if (message.type === 'chat') {
      const lobbyShows = this.phase.peek() === 'lobby' && !this.broadcastOpen.peek();
      if (!lobbyShows) this.recentChat.add(message.line, this.roomClient, this.shell.now());
    } else if (message.type === 'round' && round) {
      if (round !== this.attached) this.attach(round);
      if (round !== this.dismissed) this.presenter.showRoomRound(round);
    } else if (message.type === 'resume') {
      this.presenter.skip();
      this.presenter.showRoomStandings();
      if (round?.own && round.own.game.end !== 'forfeit') reportTakeover(round.own);
    } else if (message.type === 'result') {
      this.menuOpen.value = false;
      if (!message.result.continues && this.playersOpen.peek()) this.closeSheets();
      if (round) this.seriesFigures.add(round);
      if (round !== this.dismissed) this.presenter.finish();
    } else if (message.type === 'replay') {
      this.handleReplay(message.file);
    } else {
      this.reports.handleMessage(message);
    }
    const { self } = this.roomClient;
    if (message.type === 'refusal' && message.refusal === 'barred' && self) {
      chooseName(self.name);
      this.nameResets.value++;
    }
  }

  private attach(round: ClientRound): void {
    this.attached = round;
    // A referee may be in the middle of a ruling. A player needs to see their well.
    if (round.own || !this.playersOpen.peek()) this.closeSheets();
    this.time = round.timeAt(this.shell.now());
    if (round.own) this.player.attach(round.own, this.time);
  }

  private closeSheets(): void {
    this.menuOpen.value = this.broadcastOpen.value = this.playersOpen.value = false;
    this.chosenMember.value = null;
  }

  private checkConnection(): void {
    const { fault } = this.roomClient.connection;
    if (fault) this.handleFault(fault);
  }

  private change(work: () => unknown): void {
    batch(() => {
      work();
      const phase = this.phaseNow();
      if (phase === 'lobby') this.presenter.hide();
      this.leaveGuard.update();
      this.phase.value = phase;
      this.revision.value++;
    });
  }

  private phaseNow(): Phase {
    const { round, state } = this.roomClient;
    if (!state) return 'menu';
    if (!round || round === this.dismissed) return 'lobby';
    if (!round.result) return this.time < 0 ? 'countdown' : 'playing';
    return 'over';
  }
}
