import { signal } from '@preact/signals';
import { t as versus } from '../../../play/match/text.ts';
import { t as results } from '../../../play/results/text.ts';
import type { Phase } from '../../../shell/activity.ts';
import { type Score, tablesOf } from '../../../storage/kiosk-scores.ts';
import type { KioskMode } from '../../../storage/kiosk-settings.ts';
import { t as common } from '../../../ui/text/common.ts';
import type { Outcome } from '../games/game.ts';
import { Initials } from '../initials.ts';
import type { Kiosk } from '../kiosk.ts';
import type { MenuInput } from '../stick.ts';
import { t } from '../text.ts';
import { PlayerCard, ResultPage, Wheels } from '../views/result.tsx';
import { formatScore, ScoreTables } from '../views/tables.tsx';
import type { Step } from './step.ts';

interface Entry {
  side: number;
  score: Score;
  initials: Initials;
}

/** When one player has not pressed anything for this long, the other may finish for them. */
const ABSENT_MS = 10_000;

/** The marks beside the tables. Each player who made the day's table enters initials, both at once. */
export class Result implements Step {
  readonly phase = signal<Phase>('over');
  private readonly entries: Entry[];
  private readonly pressedAt = [0, 0];

  constructor(
    private readonly kiosk: Kiosk,
    private readonly mode: KioskMode,
    private readonly outcome: Outcome,
  ) {
    const { data, visit } = kiosk;
    this.entries = outcome.marks
      .flatMap((mark, side) => {
        const score = mark ? data.enter(mode, mark) : null;
        return score ? [{ side, score, initials: new Initials(visit.initials[side]) }] : [];
      })
      // The second player's mark can push the first's off the table.
      .filter(({ score }) => data.scores.peek().includes(score));
  }

  start(): void {
    this.pressedAt.fill(performance.now());
    if (this.entries.length > 0) this.kiosk.shell.sound.play('levelUp');
  }

  steer(input: MenuInput, side: number | null): void {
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
    initials.steer(input);
    kiosk.shell.sound.play(initials.done ? 'success' : input === 'ok' ? 'click' : 'hover');
    // At every turn, so that neither a power cut nor walking away loses what has been entered.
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
        headline={outcome.headline}
        signing={entries.some(({ initials }) => !initials.done)}
        onAgain={() => this.steer('ok', null)}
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
        onSteer={(input) => this.steer(input, side)}
      />
    );
  }
}
