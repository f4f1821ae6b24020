import { signal } from '@preact/signals';
import { actionFor, keyLabel, type Press, type Profile } from '../../../input/index.ts';
import { isOffensive } from '../../../net/arcade/initials-filter.ts';
import type { KioskMode } from '../../../net/arcade/modes.ts';
import { NO_NAME, type Score, tablesOf } from '../../../net/arcade/scores.ts';
import { profilesFor } from '../../../play/match/plan.ts';
import { t as versus } from '../../../play/match/text.ts';
import { t as results } from '../../../play/results/text.ts';
import type { Phase } from '../../../shell/activity.ts';
import { t as common } from '../../../ui/text/common.ts';
import { coinsWanted } from '../credits/credits-view.tsx';
import type { Heading, Outcome } from '../games/game.ts';
import { Initials, type TypedKey } from '../initials.ts';
import { type MenuInput, sideOf } from '../stick.ts';
import { t } from '../text.ts';
import { OtherInitials, TakeHome } from '../venue/result-views.tsx';
import type { Posting } from '../venue/venue-link.ts';
import { PlayerCard, ResultPage, Wheels } from '../views/result.tsx';
import { formatScore, ScoreTables } from '../views/tables.tsx';
import type { KioskControl, Step } from './step.ts';

interface Entry {
  side: number;
  score: Score;
  initials: Initials;
}

/** When one player has not pressed anything for this long, the other may finish for them. */
const ABSENT_MS = 10_000;
/** The QR code of the replay appears with the last initial, and a double press must not take it away unseen. */
const TAKE_HOME_GUARD_MS = 600;

function typedKeyOf(press: Press, profiles: Profile[]): TypedKey | undefined {
  if (press.device !== 'keys') return undefined;
  const bound = profiles.some((profile) => actionFor(profile, press));
  return { character: keyLabel(press.control).toUpperCase(), bound };
}

/** The marks beside the tables. Each player who made the day's table enters initials, both at once. */
export class Result implements Step {
  readonly phase = signal<Phase>('over');
  readonly takesText = true;
  /** How the game's last continue ended, if it had any. */
  heading?: Heading;
  private readonly entries: Entry[];
  private readonly posting: Posting | null;
  /** The player whose initials the filter has just refused. */
  private readonly refusedSide = signal<number | null>(null);
  private readonly pressedAt = [0, 0];
  private staysUntil = 0;

  constructor(
    private readonly kiosk: KioskControl,
    private readonly mode: KioskMode,
    private readonly outcome: Outcome,
  ) {
    const { data, venue, visit } = kiosk;
    const { marks, losers, replay, seat = 0 } = outcome;
    const entered = marks.flatMap((mark, side) => {
      const score = mark && !losers?.includes(side) ? data.enter(mode, mark) : null;
      return score ? [{ side, score, initials: new Initials(visit.initials[side]) }] : [];
    });
    // The second player's mark can push the first's off the table, and so can other cabinets' scores.
    const { today } = tablesOf(kiosk.scores, mode, Date.now());
    this.entries = entered.filter(({ score }) => today.includes(score));
    const scores = entered.map(({ score, side }) => ({ ...score, seat: seat + side }));
    this.posting = replay ? venue.post(mode, replay, scores) : null;
    if (this.entries.length === 0) this.posting?.close();
  }

  get betweenGames(): boolean {
    return this.entries.every(({ initials }) => initials.done);
  }

  start(): void {
    this.pressedAt.fill(performance.now());
    if (this.entries.length > 0) this.kiosk.shell.sound.play('levelUp');
  }

  stop(): void {
    this.posting?.close();
  }

  steer(input: MenuInput, press: Press): void {
    const { controls } = this.kiosk.data.settings.peek();
    const profiles = profilesFor(this.outcome.marks.length).map((name) => controls[name]);
    this.steerSide(input, sideOf(press, controls), typedKeyOf(press, profiles));
  }

  /** `side` is which of two players pressed, where the control tells. */
  private steerSide(input: MenuInput, side: number | null, key?: TypedKey): void {
    const { kiosk } = this;
    const open = this.entries.filter(({ initials }) => !initials.done);
    const now = performance.now();
    if (open.length === 0) {
      if ((input === 'ok' || input === 'back') && now >= this.staysUntil) kiosk.choose();
      return;
    }
    if (this.posting?.link) this.staysUntil = now + TAKE_HOME_GUARD_MS;
    const isAnyones =
      side === null || this.outcome.marks.length === 1 || now - this.pressedAt[open[0].side] > ABSENT_MS;
    const entry = open.find((each) => each.side === side) ?? (isAnyones ? open[0] : undefined);
    if (entry?.side === side) this.pressedAt[entry.side] = now;
    if (!entry) return;
    entry.initials.steer(input, key);
    const isRefused = !this.sign(entry);
    this.refusedSide.value = isRefused ? entry.side : null;
    const sound = entry.initials.done ? 'success' : input === 'ok' ? 'click' : 'hover';
    kiosk.shell.sound.play(isRefused ? 'refuse' : sound);
    if (this.betweenGames) this.posting?.close();
  }

  /**
   * The name is stored at every turn, so that neither a power cut nor walking away loses what has been entered.
   * It returns false if the entry has ended on a name that the filter refuses, and starts that entry again.
   */
  private sign({ initials, score, side }: Entry): boolean {
    const { data, visit } = this.kiosk;
    const isAllowed = !data.settings.peek().filterInitials || !isOffensive(initials.name.peek());
    const name = isAllowed ? initials.name.peek() : NO_NAME;
    data.sign(score, name);
    this.posting?.sign(score.id, name);
    if (isAllowed) visit.initials[side] = name;
    if (isAllowed || !initials.done) return true;
    initials.clear();
    return false;
  }

  view() {
    const { mode, entries, outcome } = this;
    const tables = tablesOf(this.kiosk.scores, mode, entries[0]?.score.date ?? Date.now());
    const link = this.posting?.link;
    const cards = outcome.marks.map((mark, side) => {
      const entry = entries.find((each) => each.side === side);
      const [today, allTime] = [tables.today, tables.allTime].map(
        (table) => table.findIndex(({ id }) => id === entry?.score.id) + 1,
      );
      const place = allTime ? t('placeAllTime', { place: allTime }) : t('placeToday', { place: today });
      const isSigning = entry && !entry.initials.done;
      return (
        <PlayerCard
          key={side}
          side={side}
          name={outcome.marks.length > 1 ? versus('player', { number: side + 1 }) : common(mode)}
          mark={mark === null ? results('unfinished') : formatScore(mode, mark)}
          place={today > 0 ? place : undefined}
        >
          {entry && this.wheels(entry)}
          {this.refusedSide.value === side && <OtherInitials />}
          {link && !isSigning && <TakeHome link={link} venue={this.kiosk.venue} />}
        </PlayerCard>
      );
    });
    return (
      <ResultPage
        headline={(this.heading ?? outcome).headline}
        reason={(this.heading ?? outcome).reason}
        prompt={coinsWanted(this.kiosk) ?? t('pressAgain')}
        signing={!this.betweenGames}
        onAgain={() => this.steerSide('ok', null)}
      >
        {cards}
        <ScoreTables mode={mode} tables={tables} fresh={entries.map(({ score }) => score.id)} />
      </ResultPage>
    );
  }

  private wheels({ initials, side }: Entry) {
    return (
      <Wheels
        name={initials.name.value}
        at={initials.at.value}
        letterAfter={(by) => initials.letterAfter(by)}
        onSteer={(input) => this.steerSide(input, side)}
      />
    );
  }
}
