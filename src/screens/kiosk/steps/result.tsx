import { signal } from '@preact/signals';
import { actionFor, keyLabel, type Press, type Profile } from '../../../input/index.ts';
import type { KioskMode } from '../../../net/arcade/modes.ts';
import { type Score, tablesOf } from '../../../net/arcade/scores.ts';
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
  private readonly pressedAt = [0, 0];

  constructor(
    private readonly kiosk: KioskControl,
    private readonly mode: KioskMode,
    private readonly outcome: Outcome,
  ) {
    const { data, visit } = kiosk;
    this.entries = outcome.marks
      .flatMap((mark, side) => {
        const score = mark && !outcome.losers?.includes(side) ? data.enter(mode, mark) : null;
        return score ? [{ side, score, initials: new Initials(visit.initials[side]) }] : [];
      })
      // The second player's mark can push the first's off the table.
      .filter(({ score }) => data.scores.peek().includes(score));
  }

  start(): void {
    this.pressedAt.fill(performance.now());
    if (this.entries.length > 0) this.kiosk.shell.sound.play('levelUp');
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
    if (open.length === 0) {
      if (input === 'ok' || input === 'back') kiosk.choose();
      return;
    }
    const now = performance.now();
    const isAnyones =
      side === null || this.outcome.marks.length === 1 || now - this.pressedAt[open[0].side] > ABSENT_MS;
    const entry = open.find((each) => each.side === side) ?? (isAnyones ? open[0] : undefined);
    if (entry?.side === side) this.pressedAt[entry.side] = now;
    if (!entry) return;
    const { initials, score } = entry;
    initials.steer(input, key);
    kiosk.shell.sound.play(initials.done ? 'success' : input === 'ok' ? 'click' : 'hover');
    // The name is stored at every turn, so that neither a power cut nor walking away loses what has been entered.
    kiosk.data.sign(score, initials.name.peek());
    kiosk.visit.initials[entry.side] = initials.name.peek();
  }

  view() {
    const { mode, entries, outcome } = this;
    const tables = tablesOf(this.kiosk.data.scores.value, mode, entries[0]?.score.date ?? Date.now());
    const cards = outcome.marks.map((mark, side) => {
      const entry = entries.find((each) => each.side === side);
      const [today, allTime] = [tables.today, tables.allTime].map(
        (table) => table.findIndex(({ id }) => id === entry?.score.id) + 1,
      );
      const place = allTime ? t('placeAllTime', { place: allTime }) : t('placeToday', { place: today });
      return (
        <PlayerCard
          key={side}
          side={side}
          name={outcome.marks.length > 1 ? versus('player', { number: side + 1 }) : common(mode)}
          mark={mark === null ? results('unfinished') : formatScore(mode, mark)}
          place={entry && place}
        >
          {entry && this.wheels(entry)}
        </PlayerCard>
      );
    });
    return (
      <ResultPage
        headline={(this.heading ?? outcome).headline}
        reason={(this.heading ?? outcome).reason}
        prompt={coinsWanted(this.kiosk) ?? t('pressAgain')}
        signing={entries.some(({ initials }) => !initials.done)}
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
