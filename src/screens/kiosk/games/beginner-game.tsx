import { signal } from '@preact/signals';
import { rankChoices, searchRequestFor } from '../../../bot/index.ts';
import {
  cellsOf,
  type Game,
  type GameEvent,
  type Piece,
  RULE_SETS,
  type Setup,
} from '../../../game/index.ts';
import type { Action, Profile } from '../../../input/index.ts';
import { randomSeed } from '../../../play/setup.ts';
import type { PlayEnv } from '../../../shell/play-env.ts';
import { t } from '../text.ts';
import { Tip } from '../views/tip.tsx';
import type { Outcome } from './game.ts';
import { SoloGame } from './well-games.tsx';

export const BEGINNER_LINES = 10;
/** The end stays up longer than usual, because it has a second line to read. */
const SHOW_END_MS = 4500;

/** Each tip stays until the player has done what it says. */
const TIPS = [
  { name: 'move', actions: ['left', 'right'], doneBy: ({ type }) => type === 'move' },
  { name: 'rotate', actions: ['ccw', 'cw'], doneBy: ({ type }) => type === 'rotate' },
  { name: 'drop', actions: ['hard'], doneBy: ({ type }) => type === 'hardDrop' },
  { name: 'fill', actions: [], doneBy: (event) => event.type === 'lock' && event.lines > 0 },
] as const satisfies { name: string; actions: Action[]; doneBy(event: GameEvent): boolean }[];

function beginnerSetup(): Setup {
  const rules = { ...RULE_SETS.modern, fallTimes: [1_500_000], lockTime: 1000, previews: 3 };
  return { mode: 'sprint', goal: BEGINNER_LINES, rules, seed: randomSeed() };
}

/** A tidy place that the falling piece reaches by turning, moving and dropping, without a hold or a tuck. */
function easyPlaceFor(game: Game): Piece | null {
  const request = searchRequestFor(game, 4);
  const level = { ...request.level, holds: false, misjudgement: 0 };
  const isOpenAbove = (piece: Piece) =>
    cellsOf(piece).every(([x, y]) => game.well.cells.slice(y).every((row) => row[x] === '.'));
  return rankChoices({ ...request, level }).find(({ piece }) => isOpenAbove(piece))?.piece ?? null;
}

/** A few lines at a slow fall, with a tip for each control and an outline of where each piece fits. */
export class BeginnerGame extends SoloGame {
  private readonly tipsLeft = signal<readonly (typeof TIPS)[number][]>(TIPS);

  constructor(
    shell: PlayEnv,
    private readonly profile: Profile,
    limit: number,
  ) {
    super(shell, beginnerSetup(), profile, limit);
    this.presenter.onEvent = (event) => this.handleEvent(event);
  }

  override get outcome(): Outcome | null {
    const outcome = super.outcome;
    const { end, lines } = this.run.game;
    if (!outcome) return null;
    const passed = end === 'goal';
    return {
      headline: passed ? t('beginnerDone') : outcome.headline,
      reason: passed ? t('beginnerNext') : t('beginnerLines', { lines, goal: BEGINNER_LINES }),
      showMs: SHOW_END_MS,
      marks: [passed ? lines : null],
    };
  }

  override view() {
    const [tip] = this.tipsLeft.value;
    const device = this.shell.device.value === 'pad' ? 'pad' : 'keys';
    return (
      <>
        {super.view()}
        {tip && this.phase.value === 'playing' && (
          <Tip key={tip.name} actions={tip.actions} bindings={this.profile[device]} device={device}>
            {t(`tip_${tip.name}`)}
          </Tip>
        )}
      </>
    );
  }

  private handleEvent(event: GameEvent): void {
    const { game } = this.run;
    if (event.type === 'spawn' || event.type === 'end')
      this.presenter.setHint(0, game.end ? null : easyPlaceFor(game));
    const tips = this.tipsLeft.peek();
    if (tips.some(({ doneBy }) => doneBy(event)))
      this.tipsLeft.value = tips.filter(({ doneBy }) => !doneBy(event));
  }
}
