import { signal } from '@preact/signals';
import type { ClientRound, MemberInfo } from '../../net/index.ts';
import { t as versus } from '../../play/match/text.ts';
import type { WellBinding } from '../../play/presenter.ts';
import { Arena } from '../../play/spectating/arena.ts';
import { CUES } from '../../play/spectating/cues.ts';
import { Director } from '../../play/spectating/director.ts';
import { PanelModel } from '../../play/wells/panel-model.ts';
import type { CameraCue } from '../../shell/activity.ts';
import type { PlayEnv } from '../../shell/play-env.ts';
import type { Settings } from '../../storage/index.ts';
import { RoomPresenter } from '../online/room-presenter.ts';
import { framingOf, layOutBroadcast, layOutTurned, seatOfPin } from './framing.ts';
import type { SlowMotion } from './slow-motion.ts';
import type { WatchOptions } from './watch-options.ts';

/** The camera drifts before this many wells at most, and rests before a crowd. */
const MAX_DRIFTING_WELLS = 4;
const SWING_MS = 700;

/** A broadcast has fewer figures than a player, and they do not follow this browser's settings. */
export const BROADCAST_HUD = signal<Settings['hud']>({
  solo: ['score', 'lines', 'pps'],
  versus: ['apm', 'pps', 'vs', 'lines'],
});

/** A round on the stage as a spectator sees it: framed by a layout, and cut by the director. */
export class BroadcastPresenter extends RoomPresenter {
  override readonly hud = BROADCAST_HUD;
  pins: readonly string[];
  /** By seat. An event knows its players' names better than their room does. */
  names: readonly string[] = [];
  private director = new Director(0, 0, 0);
  private directed: ClientRound | null = null;
  private swapped = false;
  private arena: Arena | null = null;
  private cutAt = Number.NEGATIVE_INFINITY;

  constructor(
    shell: PlayEnv,
    private readonly options: WatchOptions,
  ) {
    // An overlay is composed with other sources, so its wells stay square and in their places.
    super(shell, (...args) => (shell.stage.rig.still ? layOutBroadcast : layOutTurned)(...args));
    this.pins = options.pin;
  }

  /** Seats from left to right. Teams stand in the order that the scoreboard has them in. */
  get order(): number[] {
    const { order, leads } = this.director;
    const teams = this.directed?.header.setup.teams ?? [];
    const large = order.slice(0, leads).sort((a, b) => (teams[a] ?? 0) - (teams[b] ?? 0));
    return [...(this.swapped ? large.reverse() : large), ...order.slice(leads)];
  }

  /** The camera work of a live round. */
  cueAt(now: number): CameraCue {
    if (this.arena) return this.arena.cue;
    if (this.placed.peek().length <= MAX_DRIFTING_WELLS) return CUES.drift;
    return now - this.cutAt < SWING_MS ? CUES.swing : CUES.rest;
  }

  get pinnedSeats(): number[] {
    const players = this.directed?.header.players ?? [];
    return [...new Set(this.pins.map((pin) => seatOfPin(pin, players)))].filter((seat) => seat >= 0);
  }

  /** Pins a seat's player, or lets them go. With every large place pinned, the oldest pin makes way. */
  togglePin(seat: number): void {
    const players = this.directed?.header.players ?? [];
    const others = this.pins.filter((pin) => seatOfPin(pin, players) !== seat);
    const pinned = [...others, String(players[seat].number)].slice(-Math.max(1, this.director.leads));
    this.pins = others.length < this.pins.length ? others : pinned;
  }

  /** True if the picture has changed. */
  direct(now: number, swapped: boolean): boolean {
    const cut = this.updateDirector(now);
    const playing = (this.round?.timeAt(now) ?? 0) > 0;
    const regrouped = this.arena?.update(this.director.order[0], now, playing) ?? false;
    const changed = cut || regrouped || swapped !== this.swapped;
    if (cut) this.cutAt = now;
    this.swapped = swapped;
    if (changed) this.showOrder();
    return changed;
  }

  showReplay({ wells }: SlowMotion): void {
    const { order } = this;
    const sides = wells.toSorted((a, b) => order.indexOf(a.seat) - order.indexOf(b.seat));
    const bindings = sides.map(({ seat, well }): WellBinding => {
      const { setup, name } = this.seats[seat].panel;
      return { id: seat, source: well, panel: new PanelModel(setup, name, false, seat), near: true };
    });
    // The single layout shows one player, so it leaves the other's well out of the replay too.
    const shown = this.options.layout === 'single' ? bindings.filter(({ id }) => id === order[0]) : bindings;
    if (shown.length === 0) return;
    this.show(shown, shown.length);
    this.skip();
  }

  /** Empties the events of wells that are out of the picture, which nothing else reads. */
  dropEvents(): void {
    for (const { source } of this.seats) source.events.length = 0;
  }

  /** Every name on air comes from here, so hiding names hides them everywhere. */
  protected override nameOf(player: MemberInfo, players: readonly MemberInfo[]): string {
    const hidden = this.options.hide.includes('names');
    if (hidden) return versus('player', { number: player.number });
    return this.names[players.indexOf(player)] ?? super.nameOf(player, players);
  }

  protected override arrangeSeats(): void {
    const { round } = this;
    if (!round) return;
    for (const { game } of round.wells) game.judgesFinesse = false;
    if (round !== this.directed) {
      const { leads } = framingOf(this.options, round.wells.length);
      this.directed = round;
      this.director = new Director(round.wells.length, leads, this.options.hold * 1000);
      this.updateDirector(this.shell.now());
    }
    if (this.options.layout === 'arena') {
      this.arena = new Arena(this.seats, this.shell.now());
      this.arena.update(this.director.order[0], this.shell.now(), false);
    }
    this.showOrder();
  }

  private updateDirector(now: number): boolean {
    const games = this.seats.map(({ source }) => source.game);
    return this.director.update(games, this.pinnedSeats, now);
  }

  private showOrder(): void {
    if (this.arena) {
      this.arena.showOn(this);
      return;
    }
    const { leads, shown } = framingOf(this.options, this.seats.length);
    const ordered = this.order.map((seat, n) => Object.assign(this.seats[seat], { near: n < leads }));
    this.show(ordered.slice(0, shown), leads);
  }
}
