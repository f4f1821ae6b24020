import { signal } from '@preact/signals';
import type { GameEvent, Run } from '../../game/index.ts';
import { WorldsLoading } from '../../play/journey/hud.tsx';
import { WorldTour } from '../../play/journey/world-tour.ts';
import { THEMES } from '../../scene/index.ts';
import { SoloSession } from './solo-session.ts';

/** The ids of all themes, beginning with this one. */
function themesFrom(first: string): string[] {
  const start = THEMES.findIndex(({ id }) => id === first);
  return THEMES.map((_, n) => THEMES[(start + n) % THEMES.length].id);
}

/** A Marathon that starts in the player's own world, and travels on to the next with each level. */
export class TouringSession extends SoloSession {
  private readonly tour = signal<WorldTour | null>(null);
  private levelsGained = 0;

  override hud() {
    const tour = this.tour.value;
    return tour && <WorldsLoading tour={tour} />;
  }

  override stop(): void {
    this.tour.peek()?.stop();
    super.stop();
  }

  protected override play(run: Run, ranked: boolean, countdown: number): void {
    // The last tour ends first, which brings back the player's own theme.
    this.tour.peek()?.stop();
    const tour = new WorldTour(this.shell, themesFrom(this.shell.stage.look.theme));
    this.tour.value = tour;
    this.levelsGained = 0;
    tour.show(0, false);
    super.play(run, ranked, countdown);
  }

  protected override async prepareStage(): Promise<void> {
    const tour = this.tour.peek();
    await super.prepareStage();
    await tour?.preload();
  }

  protected override handleEvent(event: GameEvent): void {
    if (event.type === 'levelUp') this.tour.peek()?.show(++this.levelsGained % THEMES.length, true);
  }
}
