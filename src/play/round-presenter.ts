import { signal } from '@preact/signals';
import {
  areOpponents,
  isSideStanding,
  MAX_TEAMS,
  MODES,
  placesOf,
  placesSoFar,
  type Series,
  winnersOf,
  winsNeeded,
} from '../game/index.ts';
import { Countdown } from './countdown.ts';
import { Presenter, type WellBinding } from './presenter.ts';
import { PanelModel } from './wells/panel-model.ts';

export interface ShownRound {
  /** By seat, like `names`. */
  sources: readonly WellBinding['source'][];
  names: readonly string[];
  /** The seats that are played or followed at this screen. A spectator has none. */
  own: readonly number[];
  /** Leaves the wells in the order of their seats. Otherwise one's own come first. */
  keepOrder?: boolean;
}

/** Puts a round on the stage, with its countdown and standings, whether it is local, online or a replay. */
export class RoundPresenter extends Presenter {
  readonly countdown = new Countdown(this.shell.sound);
  /** How many wells are still in play. */
  readonly standing = signal(0);
  /** The round's wells, by seat. */
  seats: WellBinding[] = [];

  showRound(round: ShownRound): void {
    const { sources, names, own } = round;
    const spectatedPair = own.length === 0 && sources.length === 2;
    this.seats = sources.map((source, id) => ({
      id,
      source,
      panel: new PanelModel(source.game.setup, names[id], own.includes(id), id),
      near: own.includes(id) || spectatedPair,
    }));
    this.arrangeSeats(round);
  }

  /** Shows one player's well alone, and returns its binding. */
  showSolo(source: WellBinding['source']): WellBinding {
    this.showRound({ sources: [source], names: [''], own: [0] });
    return this.seats[0];
  }

  /** Writes each place on its well as soon as it is known: at a knock-out in Versus, and for all at the end. */
  showStandings(series?: Series, finalPlaces?: readonly number[]): void {
    const games = this.seats.map(({ source }) => source.game);
    const places = finalPlaces ?? placesOf(games);
    const soFar = places ?? placesSoFar(games);
    const needed = series ? winsNeeded(series) : 0;
    for (const { id, panel } of this.seats) {
      const placed = MODES[games[id].setup.mode].rankedBy === 'place' && !isSideStanding(games, id);
      panel.place.value = places || placed ? soFar[id] : null;
      panel.out.value = games[id].end !== null;
      if (series) panel.wins.value = { won: series.wins[id], of: needed };
    }
    this.standing.value = this.countStanding();
  }

  /** Whether a well has ended, or come back by a seek, since the standings were last shown. */
  get standingsChanged(): boolean {
    return this.countStanding() !== this.standing.peek();
  }

  /** Marks the well that the player's attacks go to. Two wells need no mark. */
  markTarget(seat: number | null): void {
    if (this.seats.length === 2) return;
    for (let n = 0; n < this.seats.length; n++) {
      const { panel, source } = this.seats[n];
      panel.targeted.value = n === seat && !source.game.end;
    }
  }

  /** Lights up the winners' wells. The fanfare is for a winner at this screen, unless `cheerAnyone` is set. */
  showWinner(places: readonly number[], cheerAnyone = false): void {
    const winners = winnersOf(places, this.seats[0]?.panel.setup.teams);
    for (const winner of winners) this.celebrate(winner);
    if (winners.some((winner) => cheerAnyone || this.seats[winner].near)) this.shell.sound.play('win');
  }

  /** Decides where each well goes. The wells around one's own fill the right side first, so opponents go before teammates. */
  protected arrangeSeats({ own, keepOrder }: ShownRound): void {
    const rankOf = ({ id, panel }: WellBinding) => {
      if (panel.self) return -1;
      return own.length === 0 || areOpponents(panel.setup.teams, id, own[0]) ? (panel.team ?? 0) : MAX_TEAMS;
    };
    const ownFirst = (a: WellBinding, b: WellBinding) => rankOf(a) - rankOf(b);
    const leads = this.seats.length === 2 ? 2 : own.length;
    // Side by side on an upright phone, a pair of wells would be too small to play in or to follow.
    const sorted = this.seats.toSorted(ownFirst);
    const upright = { bindings: sorted, leads: own.length === 1 ? 1 : leads };
    this.show(keepOrder ? this.seats : sorted, leads, undefined, upright);
  }

  private countStanding(): number {
    let standing = 0;
    for (let n = 0; n < this.seats.length; n++) if (!this.seats[n].source.game.end) standing++;
    return standing;
  }
}
