import { signal } from '@preact/signals';
import { MODES } from '../../game/index.ts';
import type { ClientRound, RoomState } from '../../net/index.ts';
import { Countdown } from '../../play/countdown.ts';
import { celebrateRound, showPlaces } from '../../play/match/standings.ts';
import { type Layout, Presenter, type WellBinding } from '../../play/presenter.ts';
import { PanelModel } from '../../play/wells/panel-model.ts';
import type { Shell } from '../../shell/shell.ts';
import { nameAmong } from './names.ts';
import { t } from './text.ts';

/** Someone who comes later than this after "go" is not shown it. */
const GO_SHOWN_UNTIL = 1000;

/** Puts a room's round on the stage, for a player or a watcher. */
export class RoundPresenter {
  readonly presenter: Presenter;
  readonly count: Countdown;
  readonly standing = signal(0);
  /** By seat. */
  performers: WellBinding[] = [];
  private round: ClientRound | null = null;
  private state: RoomState | null = null;

  constructor(
    private readonly shell: Shell,
    layout?: Layout,
  ) {
    this.presenter = new Presenter(shell, layout);
    this.count = new Countdown(shell.sound);
    this.presenter.onEvent = (event, target) => {
      if (event.type !== 'incoming' || event.from !== this.round?.seat || this.performers.length === 2)
        return;
      for (const performer of this.performers) performer.panel.targeted.value = performer === target;
    };
  }

  /** Call again after a reconnection, which replaces the other wells. */
  show(round: ClientRound): void {
    const { seat, wells, header } = round;
    const pair = wells.length === 2;
    if (round !== this.round) this.count.reset();
    this.round = round;
    this.performers = wells.map((source, id) => ({
      id,
      source,
      panel: new PanelModel(header.setup, nameAmong(header.players[id], header.players), id === seat),
      near: id === seat || (seat === null && pair),
    }));
    this.cast(round);
    this.presenter.skip();
    this.takeStock();
    void this.shell.prepareStage();
  }

  /** Decides where each well goes. */
  protected cast({ seat, wells }: ClientRound): void {
    const ownFirst = this.performers.toSorted((a, b) => Number(b.id === seat) - Number(a.id === seat));
    this.presenter.show(ownFirst, wells.length === 2 ? 2 : seat === null ? 0 : 1);
  }

  hide(): void {
    if (!this.round) return;
    this.round = null;
    this.presenter.stop();
    this.shell.showTitle();
  }

  follow(state: RoomState): void {
    this.state = state;
    this.takeStock();
  }

  finish(): void {
    const places = this.round?.result?.places;
    this.presenter.flush();
    this.takeStock();
    if (places) celebrateRound(this.shell, places, (seat) => this.performers[seat].near === true);
  }

  frame(now: number): void {
    const { round } = this;
    if (!round) return;
    const time = round.timeAt(now);
    // A clock that is corrected backwards must not count a second twice.
    const shown = this.count.shown.peek();
    if (shown === null ? time < GO_SHOWN_UNTIL : time >= (1 - shown) * 1000) this.count.follow(time);
    this.presenter.frame();
    let standing = 0;
    for (const { game } of round.wells) if (!game.end) standing++;
    if (standing !== this.standing.peek()) this.takeStock();
  }

  /** Writes places, wins and who is missing on the wells. */
  takeStock(): void {
    const { round, state, performers } = this;
    if (!round || !state) return;
    const { result, header } = round;
    const members = header.players.map(({ id }) => state.members.find((member) => member.id === id));
    const wins = result?.wins ?? members.map((member) => member?.wins ?? 0);
    showPlaces(performers, { firstTo: state.settings.firstTo, wins });
    this.standing.value = round.wells.filter(({ game }) => !game.end).length;
    for (const { id, panel, source } of performers) {
      const { end } = source.game;
      const presence = members[id]?.presence ?? 'gone';
      // The wells are at different times, so only the server can say who won.
      const provisional = !MODES[header.setup.mode].battle || panel.place.peek() === 1;
      if (result || provisional) panel.place.value = result?.places[id] ?? null;
      if (end) panel.targeted.value = false;
      if (presence === 'gone' || (presence !== 'here' && !end && !result)) panel.note.value = t(presence);
      else panel.note.value = end && panel.self && panel.place.peek() === null ? t('confirming') : '';
    }
  }
}
