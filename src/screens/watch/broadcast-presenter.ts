import type { ClientRound } from '../../net/index.ts';
import type { WellBinding } from '../../play/presenter.ts';
import { PanelModel } from '../../play/wells/panel-model.ts';
import type { Shell } from '../../shell/shell.ts';
import { RoundPresenter } from '../online/round-presenter.ts';
import { Director } from './director.ts';
import { framingOf, layOutBroadcast, seatOfPin } from './framing.ts';
import type { SlowMotion } from './slow-motion.ts';
import type { WatchOptions } from './watch-options.ts';

/** A round on the stage as a spectator sees it: framed by a layout, and cut by the director. */
export class BroadcastPresenter extends RoundPresenter {
  pins: readonly string[];
  private director = new Director(0, 0, 0);
  private directed: ClientRound | null = null;
  private swapped = false;

  constructor(
    shell: Shell,
    private readonly options: WatchOptions,
  ) {
    super(shell, layOutBroadcast);
    this.pins = options.pin;
  }

  /** Seats from left to right. */
  get order(): number[] {
    const { order, leads } = this.director;
    const large = order.slice(0, leads);
    return [...(this.swapped ? large.reverse() : large), ...order.slice(leads)];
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
    const changed = this.consult(now) || swapped !== this.swapped;
    this.swapped = swapped;
    if (changed) this.present();
    return changed;
  }

  showReplay({ wells }: SlowMotion): void {
    const { order } = this;
    const sides = wells.toSorted((a, b) => order.indexOf(a.seat) - order.indexOf(b.seat));
    const performers = sides.map(({ seat, well }): WellBinding => {
      const { setup, name } = this.performers[seat].panel;
      return { id: seat, source: well, panel: new PanelModel(setup, name), near: true };
    });
    // One well of somebody's own scene stays one player's.
    const shown =
      this.options.layout === 'single' ? performers.filter(({ id }) => id === order[0]) : performers;
    if (shown.length === 0) return;
    this.presenter.show(shown, shown.length);
    this.presenter.skip();
  }

  /** Nothing empties the events of wells that are out of the picture. */
  dropEvents(): void {
    for (const { source } of this.performers) source.events.length = 0;
  }

  protected override cast(round: ClientRound): void {
    for (const { game } of round.wells) game.judgesFinesse = false;
    if (round !== this.directed) {
      const { leads } = framingOf(this.options, round.wells.length);
      this.directed = round;
      this.director = new Director(round.wells.length, leads, this.options.hold * 1000);
      this.consult(performance.now());
    }
    this.present();
  }

  private consult(now: number): boolean {
    const games = this.performers.map(({ source }) => source.game);
    return this.director.update(games, this.pinnedSeats, now);
  }

  private present(): void {
    const { leads, shown } = framingOf(this.options, this.performers.length);
    const cast = this.order.map((seat, n) => Object.assign(this.performers[seat], { near: n < leads }));
    this.presenter.show(cast.slice(0, shown), leads);
  }
}
