import type { GameEvent } from '../../game/index.ts';
import { PLAIN_HARMONY } from '../harmony.ts';
import type { Mixer } from '../mixer.ts';
import type { EffectName, EventOptions, PlayOptions, Replacement } from '../names.ts';
import type { SampleStore } from '../synth/samples.ts';
import { cuesOf, distantCueOf } from './cues.ts';
import type { Effect } from './effect.ts';
import { type Accompaniment, resolveNotes } from './notes.ts';
import { PLAIN_EFFECTS } from './plain.ts';
import { replacementFor } from './replacements.ts';
import { Voices } from './voices.ts';
import type { WorldEffects } from './world.ts';

/** Repeats closer than this would only be heard as one louder sound. */
const GAP_SECONDS = 0.015;
/** These gaps hold over all opponents' wells together. */
const DISTANT_GAP_SECONDS = { clear: 0.6, knockOut: 0.3 };
/** Files usually peak near full scale, which is far above the built-in effects. */
const FILE_GAIN = 0.5;

const NO_MUSIC: Accompaniment = { chordAt: () => PLAIN_HARMONY, grid: () => ({ at: 0, seconds: 0.1 }) };

/** A world's effects, with the music that they follow. */
export interface WorldSound {
  effects: WorldEffects;
  music: Accompaniment;
}

/** Plays effects at once: the world's in the chord of the music, or else the plain ones. */
export class EffectPlayer {
  private readonly context: BaseAudioContext;
  private readonly voices: Voices;
  private readonly lastStart = new WeakMap<Effect, number>();
  private readonly distantFrom = { clear: 0, knockOut: 0 };

  constructor(
    mixer: Mixer,
    private readonly samples: SampleStore,
    private readonly replacements: ReadonlyMap<string, Replacement>,
    private readonly world: () => WorldSound | null,
  ) {
    this.context = mixer.context;
    this.voices = new Voices(mixer);
  }

  handleEvents(events: readonly GameEvent[], { pan = 0, distant = false }: EventOptions): void {
    for (const event of events) {
      if (distant) this.handleDistantEvent(event, pan);
      else for (const cue of cuesOf(event)) this.play(cue.name, { ...cue, pan: pan + (cue.pan ?? 0) });
    }
  }

  play(name: EffectName, options: PlayOptions): void {
    // The plain effect's gap holds for every world's effect of that name.
    if (this.isDue(PLAIN_EFFECTS[name])) this.startNamed(name, options);
  }

  /** Plays another game's effect. */
  playCustom(effect: Effect, options: PlayOptions): void {
    if (this.isDue(effect)) this.start(effect, options, this.world()?.music ?? NO_MUSIC);
  }

  /** Opponents have a limit of their own, so that their sounds never crowd out the player's. */
  private handleDistantEvent(event: GameEvent, pan: number): void {
    const cue = distantCueOf(event);
    if (!cue) return;
    const now = this.context.currentTime;
    const kind = cue.name === 'knockOut' ? 'knockOut' : 'clear';
    if (now < this.distantFrom[kind]) return;
    this.distantFrom[kind] = now + DISTANT_GAP_SECONDS[kind];
    this.startNamed(cue.name, { ...cue, pan });
  }

  private isDue(effect: Effect): boolean {
    const now = this.context.currentTime;
    if (now - (this.lastStart.get(effect) ?? -Infinity) < (effect.gap ?? GAP_SECONDS)) return false;
    this.lastStart.set(effect, now);
    return true;
  }

  private startNamed(name: EffectName, options: PlayOptions): void {
    const replacement = replacementFor(name, this.replacements);
    if (replacement === 'silence') return;
    if (replacement) {
      const source = new AudioBufferSourceNode(this.context, { buffer: replacement });
      this.voices.start([{ source, gain: FILE_GAIN, at: 0 }], 0, options);
      return;
    }
    const world = this.world();
    const effect = world?.effects[name];
    if (world && effect) this.start(effect, options, world.music);
    else this.start(PLAIN_EFFECTS[name], options, NO_MUSIC);
  }

  private start(effect: Effect, options: PlayOptions, music: Accompaniment): void {
    const notes = resolveNotes(effect, options, this.context.currentTime, music).flatMap((note) => {
      const sample = this.samples.source(this.context, note.patch, note.pitch);
      if (!sample) return [];
      return [{ source: sample.source, gain: sample.gain * note.gain, at: note.at, damp: effect.damp }];
    });
    this.voices.start(notes, effect.reverb ?? 0, options);
  }
}
