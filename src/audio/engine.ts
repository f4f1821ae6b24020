import { Effects } from './effects/effects.ts';
import type { Recipe } from './effects/recipe.ts';
import { EFFECTS } from './effects/recipes.ts';
import { Mixer } from './mixer.ts';
import { Jukebox } from './music/jukebox.ts';
import type { Mood, MusicChoice, Replaceable, Replacement, Volumes } from './names.ts';
import { Bank } from './synth/bank.ts';

/** Everything that the page has asked for. `Sound` writes it, and the engine follows it. */
export interface Wishes {
  busy: boolean;
  volumes: Volumes;
  music: MusicChoice | null;
  mood: Mood;
  replacements: Map<Replaceable | 'music', Replacement>;
  /** Other games' effects that are not yet sent to the bank. */
  recipes: Set<Recipe>;
}

const patchesOf = (recipes: Iterable<Recipe>) =>
  [...recipes].flatMap(({ notes }) => notes.map((note) => note.patch));

/** The part of the sound that loads on demand. It runs on an offline context as on a live one. */
export class Engine {
  readonly effects: Effects;
  readonly bank: Bank;
  private readonly mixer: Mixer;
  private readonly jukebox: Jukebox;
  private readonly wishes: Wishes;

  constructor(context: BaseAudioContext, wishes: Wishes, onError: (error: unknown) => void) {
    this.wishes = wishes;
    this.bank = new Bank(() => wishes.busy, onError);
    this.mixer = new Mixer(context);
    this.jukebox = new Jukebox(this.mixer, this.bank);
    this.effects = new Effects(this.mixer, this.bank, wishes.replacements, () => this.jukebox.key());
  }

  /** Resolves when a countdown and a first piece can be heard. The other effects follow. */
  async prepareEssentials(): Promise<void> {
    const essentials = patchesOf([EFFECTS.count, EFFECTS.normal, EFFECTS.put]);
    await this.bank.prepare(essentials);
    if (!this.bank.hasAll(essentials)) throw new Error('The first effects could not be rendered.');
    void this.bank.prepare(patchesOf(Object.values(EFFECTS)));
  }

  /** Follows the wishes, and schedules the next moments of music. Call it several times a second. */
  update(isRunning: boolean): void {
    const { busy, volumes, music, mood, replacements, recipes } = this.wishes;
    if (recipes.size > 0) {
      void this.bank.prepare(patchesOf(recipes));
      recipes.clear();
    }
    if (!busy) this.mixer.openHall();
    this.mixer.follow(volumes, mood.scene === 'paused');
    this.jukebox.choose(music, replacements.get('music'));
    if (isRunning) this.jukebox.advance(mood, volumes.master > 0 && volumes.music > 0);
  }

  /** NaN while no score plays. */
  beat(): number {
    return this.jukebox.beat();
  }
}
