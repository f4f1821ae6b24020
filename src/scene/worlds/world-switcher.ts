import { Group } from 'three';
import { easeInOut } from '../motion.ts';
import type { Sky, SkyChoice } from '../sky/sky.ts';
import type { Kit } from './kit/kit.ts';
import type { World } from './world.ts';

export interface BuiltWorld {
  kit: Kit;
  world: World;
}

/** The new sky covers the old world in the first time, and uncovers the new world in the second. */
const COVER_SECONDS = 0.3;
const UNCOVER_SECONDS = 0.7;
/** In a travel, the old world sinks by this many units, and the new one rises from there in this time. */
const TRAVEL_DEPTH = 45;
const ARRIVAL_SECONDS = 1.8;

/** Shows one of the worlds that are built, and fades to another. A theme with no world built shows its sky alone. */
export class WorldSwitcher {
  readonly root = new Group();
  readonly built = new Map<string, BuiltWorld>();
  /** The theme to show. */
  wanted = '';
  private shown: SkyChoice = { id: '', painted: true };
  private cover = 0;
  /** The time that a travel takes to leave the old world, or 0 while a change is a plain fade. */
  private departureSeconds = 0;

  constructor(private readonly sky: Sky) {
    this.root.matrixAutoUpdate = false;
  }

  get current(): BuiltWorld | undefined {
    return this.shown.painted ? undefined : this.built.get(this.shown.id);
  }

  get shownId(): string {
    return this.shown.id;
  }

  /** From 0 to 1 as a travel leaves the old world, and back to 0 as it arrives. */
  get travelling(): number {
    return this.departureSeconds > 0 ? easeInOut(this.cover) : 0;
  }

  /** Makes the change of world that was just asked for a travel. */
  travel(departureSeconds: number): void {
    this.departureSeconds = departureSeconds;
  }

  /** Covers the world at once and uncovers it again, to hide a jump in it. */
  blink(): void {
    this.cover = 1;
  }

  /** Skips the fade. */
  settle(): void {
    this.shown = this.choice();
    this.cover = this.departureSeconds = 0;
    this.arrange(this.shown);
  }

  disposeAll(): void {
    for (const { kit } of this.built.values()) kit.dispose();
    this.built.clear();
  }

  step(seconds: number): void {
    const next = this.choice();
    const changing = next.id !== this.shown.id || next.painted !== this.shown.painted;
    if (!changing && this.cover === 0) {
      this.departureSeconds = 0;
      // The same theme's world may have been built anew, for another tier.
      if (this.root.children[0] === this.current?.kit.root) return;
    }
    const travels = this.departureSeconds > 0;
    if (changing) this.cover += seconds / (travels ? this.departureSeconds : COVER_SECONDS);
    else this.cover -= seconds / (travels ? ARRIVAL_SECONDS : UNCOVER_SECONDS);
    if (this.cover >= 1) this.shown = next;
    this.cover = Math.min(1, Math.max(0, this.cover));
    this.arrange(next);
  }

  private arrange(next: SkyChoice): void {
    const travels = this.departureSeconds > 0;
    // In a travel the sky covers late and uncovers early, so that the worlds are seen to sink and to rise.
    this.sky.show(this.shown, next, easeInOut(travels ? this.cover * 2 - 1 : this.cover));
    this.root.position.y = 0 - TRAVEL_DEPTH * this.travelling ** 2;
    this.root.updateMatrix();

    // Only the world on show is in the scene, so the others cost a frame nothing.
    const { current, root } = this;
    if (root.children[0] !== current?.kit.root) root.clear();
    if (current && root.children.length === 0) root.add(current.kit.root);
  }

  private choice(): SkyChoice {
    return { id: this.wanted, painted: !this.built.has(this.wanted) };
  }
}
