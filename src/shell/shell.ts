import { computed, effect, signal } from '@preact/signals';
import { Sound, type SoundState } from '../audio/index.ts';
import { actionOf, listenToKeyboard, Pads, type Press, readLayout } from '../input/index.ts';
import { DEFAULT_LOOK, QualityMeter, Stage, TitleView, WellsView } from '../scene/index.ts';
import { Library } from '../storage/index.ts';
import { navigateByPad } from '../ui/navigation.ts';
import { inform } from '../ui/notices.tsx';
import { padIsRaw } from '../ui/pad-names.ts';
import { t } from '../ui/text/messages.ts';
import type { Activity } from './activity.ts';
import { CameraDirector, WIDE_SCREEN } from './camera.ts';
import { followLook, preloadWorldsInMenus } from './look.ts';
import type { PlayEnv } from './play-env.ts';
import { type Preferences, warnOfStorage } from './preferences.ts';
import { go } from './router.ts';
import { pressShortcut } from './shortcuts.ts';
import { followSound } from './sound.ts';

/** What every screen shares: one stage, one mixer, the devices, and the frame loop. */
export class Shell implements PlayEnv {
  readonly stage: Stage;
  readonly wells: WellsView;
  readonly title: TitleView;
  readonly sound: Sound;
  readonly pads: Pads;
  readonly library = new Library(warnOfStorage);
  readonly soundState = signal<SoundState>('loading');
  /** What the player last pressed, which decides the hints and the touch controls. */
  readonly device = signal<Press['device']>(matchMedia('(pointer: coarse)').matches ? 'touch' : 'keys');

  private readonly activity = signal<Activity | null>(null);
  readonly phase = computed(() => this.activity.value?.phase.value ?? 'menu');
  private readonly camera: CameraDirector;
  private readonly meter = new QualityMeter();
  private readonly musicMood: Parameters<Sound['setMood']>[0] = { level: 1, danger: 0, scene: 'menu' };
  private readonly world = signal<string | null>(null);
  private readonly wideScreen = matchMedia(WIDE_SCREEN);
  private lastFrame = 0;

  constructor(
    canvas: HTMLCanvasElement,
    readonly preferences: Preferences,
  ) {
    this.stage = new Stage(canvas, DEFAULT_LOOK, 'low');
    this.wells = new WellsView(this.stage);
    this.title = new TitleView(this.stage);
    this.stage.show(this.title);
    this.camera = new CameraDirector(this.stage);
    this.camera.listenToDrags();
    this.sound = new Sound((state) => {
      this.soundState.value = state;
    });
    followLook(this.stage, preferences);
    preloadWorldsInMenus(this.stage, this.phase);
    followSound(this);
    effect(() => {
      const phase = this.phase.value;
      document.documentElement.dataset.phase = phase;
      this.sound.setBusy(phase === 'playing');
      this.musicMood.scene =
        phase === 'paused' ? 'paused' : phase === 'playing' || phase === 'countdown' ? 'play' : 'menu';
    });

    effect(() => {
      document.documentElement.dataset.world = this.world.value ?? '';
    });

    void readLayout();
    listenToKeyboard((press) => this.handlePress(press));
    this.pads = new Pads(
      (press) => this.handlePress(press),
      (pad, connected) => {
        inform(t(connected ? 'padConnected' : 'padDisconnected', { number: pad + 1 }));
        if (!connected) this.interrupt();
      },
      (control) =>
        Object.values(preferences.current.peek().controls).some(({ pad }) => actionOf(pad, control)),
    );
    addEventListener('pointerdown', ({ pointerType }) => {
      if (pointerType === 'touch') this.device.value = 'touch';
    });
    addEventListener('blur', () => this.interrupt());
    document.addEventListener('visibilitychange', () => document.hidden && this.interrupt());
    addEventListener('pagehide', () => this.library.whileClosing(() => this.activity.peek()?.close?.()));
    // The game was stored as abandoned when the page was hidden, so a page from the back-forward cache starts over.
    addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
    requestAnimationFrame(this.frame);
  }

  now(): number {
    return performance.now();
  }

  isHidden(): boolean {
    return document.hidden;
  }

  go(path: string): void {
    go(path);
  }

  run(activity: Activity): () => void {
    this.activity.value = activity;
    activity.start?.();
    return () => {
      activity.stop?.();
      if (this.activity.peek() !== activity) return;
      this.activity.value = null;
      this.showTitle();
    };
  }

  showTitle(): void {
    this.stage.show(this.title);
    this.stage.restMood();
  }

  /** Empties the stage where it is an overlay, so that the title's cubes do not go on air. */
  clearOverlay(): void {
    if (this.stage.overlay) this.stage.show(null);
  }

  /** Call this between games. It moves to the quality that the frames so far allow, and waits for its shaders. */
  prepareStage(): Promise<void> {
    const { stage } = this;
    const quality =
      this.preferences.quality.peek() === 'auto' ? this.meter.suggest(stage.quality) : stage.quality;
    return quality === stage.quality ? stage.ready : stage.setQuality(quality);
  }

  handlePress(press: Press): boolean {
    if (press.down) {
      this.sound.unlock();
      this.device.value = press.device;
      if (press.device === 'pad') padIsRaw.value = press.raw === true;
    }
    const used = this.activity.peek()?.handlePress?.(press) ?? false;
    // With no menu open, a stick that play does not use must not wander through the page's buttons.
    const steersMenus = !used && (this.phase.peek() !== 'playing' || document.querySelector('[data-layer]'));
    if (press.device === 'pad' && (steersMenus || !press.down)) {
      navigateByPad(press, this.preferences.stored.peek().controls.solo);
    }
    return used || pressShortcut(press, this.preferences);
  }

  private interrupt(): void {
    this.activity.peek()?.interrupt?.();
  }

  private readonly frame = (now: number): void => {
    // The next frame is requested first, so that an error in this one does not stop the loop.
    requestAnimationFrame(this.frame);
    const { stage, sound, musicMood } = this;
    if (this.phase.peek() === 'playing') this.meter.sample(now - this.lastFrame);
    this.lastFrame = now;
    this.activity.peek()?.frame?.(now);
    this.camera.follow({
      phase: this.phase.peek(),
      onTitle: stage.view === this.title,
      spectating: this.activity.peek()?.spectating ?? false,
      // A fixed camera follows no director.
      cue: (stage.look.camera === 'dynamic' && this.activity.peek()?.cameraCue) || null,
      wide: this.wideScreen,
    });
    musicMood.level = stage.mood.level;
    musicMood.danger = stage.mood.danger;
    sound.setMood(musicMood);
    stage.mood.beat = sound.beat();
    stage.render(now);
    this.world.value = stage.world;
  };
}
