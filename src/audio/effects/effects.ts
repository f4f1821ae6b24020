import type { GameEvent } from '../../game/index.ts';
import { clamp } from '../clamp.ts';
import { type Key, pitchOf } from '../key.ts';
import type { Mixer } from '../mixer.ts';
import type { EffectName, EventOptions, PlayOptions, Replacement } from '../names.ts';
import type { Bank } from '../synth/bank.ts';
import { cuesOf, distantCueOf } from './cues.ts';
import type { Recipe } from './recipe.ts';
import { EFFECTS } from './recipes.ts';
import { replacementFor } from './replacements.ts';
import { Voices } from './voices.ts';

/** Repeats closer than this would only be heard as one louder sound. */
const GAP_SECONDS = 0.015;
/** Over all opponents' wells together. */
const DISTANT_GAP_SECONDS = 0.6;
const DISTANT_KNOCK_OUT_GAP_SECONDS = 0.3;
/** Files usually peak near full scale, which is far above the built-in effects. */
const FILE_GAIN = 0.5;

/** Plays effects at once, in the music's key. */
export class Effects {
  private readonly context: BaseAudioContext;
  private readonly voices: Voices;
  private readonly bank: Bank;
  private readonly replacements: ReadonlyMap<string, Replacement>;
  private readonly key: () => Key;
  private readonly lastStart = new WeakMap<Recipe, number>();
  private readonly distantFrom = { clear: 0, knockOut: 0 };

  constructor(mixer: Mixer, bank: Bank, replacements: ReadonlyMap<string, Replacement>, key: () => Key) {
    this.context = mixer.context;
    this.voices = new Voices(mixer);
    this.bank = bank;
    this.replacements = replacements;
    this.key = key;
  }

  handleEvents(events: readonly GameEvent[], { pan = 0, distant = false }: EventOptions): void {
    for (const event of events) {
      if (distant) this.handleDistantEvent(event, pan);
      else for (const cue of cuesOf(event)) this.play(cue.name, { ...cue, pan: pan + (cue.pan ?? 0) });
    }
  }

  play(name: EffectName, options: PlayOptions): void {
    const recipe = EFFECTS[name];
    if (this.isDue(recipe)) this.sound(name, options);
  }

  perform(recipe: Recipe, options: PlayOptions): void {
    if (this.isDue(recipe)) this.startRecipe(recipe, options);
  }

  /** Opponents have a limit of their own, so that they never use up a turn of the player's effects. */
  private handleDistantEvent(event: GameEvent, pan: number): void {
    const cue = distantCueOf(event);
    if (!cue) return;
    const now = this.context.currentTime;
    const kind = cue.name === 'knockOut' ? 'knockOut' : 'clear';
    if (now < this.distantFrom[kind]) return;
    this.distantFrom[kind] = now + (kind === 'clear' ? DISTANT_GAP_SECONDS : DISTANT_KNOCK_OUT_GAP_SECONDS);
    this.sound(cue.name, { ...cue, pan });
  }

  private isDue(recipe: Recipe): boolean {
    const now = this.context.currentTime;
    if (now - (this.lastStart.get(recipe) ?? -Infinity) < (recipe.gap ?? GAP_SECONDS)) return false;
    this.lastStart.set(recipe, now);
    return true;
  }

  private sound(name: EffectName, options: PlayOptions): void {
    const replacement = replacementFor(name, this.replacements);
    if (!replacement) this.startRecipe(EFFECTS[name], options);
    else if (replacement !== 'silence') {
      const source = new AudioBufferSourceNode(this.context, { buffer: replacement });
      this.voices.start([{ source, gain: FILE_GAIN, at: 0 }], 0, options);
    }
  }

  private startRecipe({ notes, hall = 0 }: Recipe, options: PlayOptions): void {
    const key = this.key();
    const steps = Math.round(clamp(options.steps ?? 0, -20, 20, 0));
    const shift = clamp(options.semitones ?? 0, -48, 48, 0);
    const parts = notes.flatMap(({ patch, gain, step, semitones = 0, at = 0 }) => {
      const pitch = step === undefined ? patch.root : pitchOf(key, step + steps);
      const source = this.bank.source(this.context, patch, pitch + semitones + shift);
      return source ? [{ source, gain, at }] : [];
    });
    this.voices.start(parts, hall, options);
  }
}
