import { MODES } from '../../game/index.ts';
import type { ClientRound, MemberInfo, RoomState } from '../../net/index.ts';
import type { Layout } from '../../play/presenter.ts';
import { RoundPresenter } from '../../play/round-presenter.ts';
import type { PlayEnv } from '../../shell/play-env.ts';
import { nameAmong } from './names.ts';
import { t } from './text.ts';

/** Someone who comes later than this after "go" is not shown it. */
const GO_SHOWN_MS = 1000;

/** Puts a room's round on the stage, for a player or a spectator. */
export class RoomPresenter extends RoundPresenter {
  protected round: ClientRound | null = null;
  private state: RoomState | null = null;

  constructor(shell: PlayEnv, layout?: Layout) {
    super(shell, layout);
    this.onEvent = (event, { id }) => {
      if (event.type === 'incoming' && event.from === this.round?.seat) this.markTarget(id);
    };
  }

  /** Call this again after a reconnection, which replaces the other wells. */
  showRoomRound(round: ClientRound): void {
    const { seat, wells, header } = round;
    if (round !== this.round) this.countdown.reset();
    this.round = round;
    const names = header.players.map((player) => this.nameOf(player, header.players));
    this.showRound({ sources: wells, names, own: seat === null ? [] : [seat] });
    this.skip();
    this.showRoomStandings();
    // The server's countdown does not wait, so the shaders compile while it runs.
    void this.shell.prepareStage();
  }

  hide(): void {
    if (!this.round) return;
    this.round = null;
    this.stop();
    this.shell.showTitle();
  }

  follow(state: RoomState): void {
    this.state = state;
    this.showRoomStandings();
  }

  finish(): void {
    const places = this.round?.result?.places;
    this.flush();
    this.showRoomStandings();
    if (places) this.showWinner(places);
  }

  roundFrame(now: number): void {
    const { round, countdown } = this;
    if (!round) return;
    const time = round.timeAt(now);
    // A clock that is corrected backwards must not count a second twice.
    const shown = countdown.shown.peek();
    if (shown === null ? time < GO_SHOWN_MS : time >= (1 - shown) * 1000) countdown.follow(time);
    this.frame();
    if (this.standingsChanged) this.showRoomStandings();
  }

  /** Writes places, wins and who is missing on the wells. */
  showRoomStandings(): void {
    const { round, state } = this;
    if (!round || !state) return;
    const { result, header } = round;
    const members = header.players.map(({ id }) => state.members.find((member) => member.id === id));
    this.showStandings({ ...header, wins: round.wins }, result?.places);
    for (const { id, panel, source } of this.seats) {
      const { end } = source.game;
      const presence = members[id]?.presence ?? 'gone';
      // The wells are at different times, so only the server can say who won.
      const provisional = !MODES[header.setup.mode].battle || panel.place.peek() === 1;
      if (!result && provisional) panel.place.value = null;
      if (end) panel.targeted.value = false;
      if (presence === 'gone' || (presence !== 'here' && !end && !result)) panel.note.value = t(presence);
      else panel.note.value = end && panel.self && panel.place.peek() === null ? t('confirming') : '';
    }
  }

  protected nameOf(player: MemberInfo, players: readonly MemberInfo[]): string {
    return nameAmong(player, players);
  }
}
