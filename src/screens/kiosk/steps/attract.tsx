import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { tablesOf } from '../../../net/arcade/scores.ts';
import { Wells } from '../../../play/wells/wells.tsx';
import type { Activity, CameraCue, Phase } from '../../../shell/activity.ts';
import { JumpPlay } from '../../jump/jump-play.tsx';
import { JumpSession } from '../../jump/jump-session.ts';
import { coinsWanted } from '../credits/credits-view.tsx';
import { t } from '../text.ts';
import { AttractFrame, type Brand, Marquee } from '../views/frame.tsx';
import { HowToPlay } from '../views/how-to-play.tsx';
import { Legend } from '../views/legend.tsx';
import { ScoreSlide } from '../views/tables.tsx';
import { ArenaDemo, DuelDemo, REPLAY_SECONDS } from './demos.ts';
import { type KioskControl, OPERATOR_HOLD_MS, type Step } from './step.ts';

interface Slide {
  name: 'match' | 'replay' | 'arena' | 'title' | 'scores' | 'how' | 'jump' | 'picture';
  seconds: number;
  view(): ComponentChildren;
  demo?: Activity & { resume?(): void };
}

/** How long a demonstration that has ended stays up. */
const LINGER_MS = 2500;
const TABLES_A_LAP = 2;
const PICTURE_SECONDS = 8;

/** A duel and its replay, an arena, the title, the tables, how to play and the operator's slides, round and round until a button is pressed. */
export class Attract implements Step {
  readonly phase = signal<Phase>('attract');
  readonly unattended = true;
  readonly betweenGames = true;
  private readonly slides = this.loop();
  private readonly slide = signal<Slide | null>(null);
  /** How often a button has been pressed without the credits for a game. */
  private readonly refusals = signal(0);
  private endsAt = 0;

  constructor(private readonly kiosk: KioskControl) {}

  get cameraCue(): CameraCue | null {
    return this.slide.peek()?.demo?.cameraCue ?? null;
  }

  start(): void {
    this.nextSlide(performance.now());
  }

  stop(): void {
    this.slide.peek()?.demo?.stop?.();
  }

  steer(): void {
    const { kiosk } = this;
    kiosk.shell.sound.play(kiosk.canPay ? 'start' : 'refuse');
    if (kiosk.canPay) kiosk.choose();
    else this.refusals.value++;
  }

  /** In free play the coin key is one of "any button". */
  handleCoin(): void {
    if (this.kiosk.price === 0) this.steer();
  }

  frame(now: number): void {
    if (now >= this.endsAt) this.nextSlide(now);
    const demo = this.slide.peek()?.demo;
    // A demonstration that began in a hidden tab is paused.
    demo?.resume?.();
    demo?.frame?.(now);
    if (demo?.phase.peek() === 'over') this.linger();
  }

  view() {
    const slide = this.slide.value;
    const { pinHash } = this.kiosk.data.settings.value;
    if (!slide) return null;
    return (
      <AttractFrame
        slide={slide.name}
        brand={slide.name === 'title' || slide.name === 'picture' ? null : this.brand}
        prompt={coinsWanted(this.kiosk) ?? t('pressAny')}
        refusals={this.refusals.value}
        setUpSeconds={pinHash ? null : OPERATOR_HOLD_MS / 1000}
        onStart={() => this.steer()}
      >
        {slide.view()}
      </AttractFrame>
    );
  }

  private get brand(): Brand {
    const { data, pictures } = this.kiosk;
    return { title: data.settings.value.title, logo: pictures.logo.value?.url };
  }

  private linger(): void {
    this.endsAt = Math.min(this.endsAt, performance.now() + LINGER_MS);
  }

  private nextSlide(now: number): void {
    this.stop();
    this.kiosk.shell.showTitle();
    const slide = this.slides.next().value;
    this.endsAt = now + slide.seconds * 1000;
    this.slide.value = slide;
    slide.demo?.start?.();
  }

  private *loop(): Generator<Slide, never> {
    const { shell, data } = this.kiosk;
    const { modes, controls } = data.settings.peek();
    for (let tables = 0; ; ) {
      const demo = new DuelDemo(shell);
      yield { name: 'match', seconds: 25, demo, view: () => <Wells presenter={demo.presenter} /> };
      const replay = demo.bestMoment;
      if (replay)
        yield {
          name: 'replay',
          seconds: REPLAY_SECONDS,
          demo: replay,
          view: () => <Wells presenter={replay.presenter} />,
        };

      yield* this.nextPicture();

      const played = modes.filter((mode) => this.kiosk.scores.some((score) => score.mode === mode));
      const tabled = played.length > 0 ? played : modes.slice(0, 1);
      for (let n = 0; n < Math.min(TABLES_A_LAP, tabled.length); n++) {
        const mode = tabled[tables++ % tabled.length];
        const view = () => (
          <ScoreSlide key={mode} mode={mode} tables={tablesOf(this.kiosk.scores, mode, Date.now())} />
        );
        yield { name: 'scores', seconds: 7, view };
      }

      const arena = new ArenaDemo(shell);
      yield { name: 'arena', seconds: 20, demo: arena, view: () => <Wells presenter={arena.presenter} /> };

      yield* this.nextPicture();

      const device = shell.pads.count > 0 ? 'pad' : 'keys';
      const legend = <Legend game="wells" bindings={controls.solo[device]} device={device} />;
      yield { name: 'how', seconds: 12, view: () => <HowToPlay>{legend}</HowToPlay> };
      if (modes.includes('jump')) {
        const demo = new JumpSession(shell, { onOver: () => this.linger() });
        yield { name: 'jump', seconds: 15, demo, view: () => <JumpPlay session={demo} /> };
      }
      yield { name: 'title', seconds: 6, view: () => <Marquee {...this.brand} large /> };
    }
  }

  private *nextPicture(): Generator<Slide> {
    const picture = this.kiosk.pictures.nextSlide();
    if (!picture) return;
    const { url, name } = picture;
    yield {
      name: 'picture',
      seconds: PICTURE_SECONDS,
      view: () => <img class="kiosk-slide" src={url} alt={name} />,
    };
  }
}
