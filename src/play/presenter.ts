import { computed, effect, signal } from '@preact/signals';
import { danger, type Game, type GameEvent } from '../game/index.ts';
import type { WellSlot } from '../scene/index.ts';
import type { Shell } from '../shell/shell.ts';
import { type Box, layOut, type Rect } from './wells/layout.ts';
import type { PanelModel } from './wells/panel-model.ts';

/** A well to show: a run, a replay's tape or an opponent's copy. */
export interface WellBinding {
  /** Its seat, which is how attacks name it. */
  id: number;
  source: { game: Game; events: GameEvent[] };
  panel: PanelModel;
  /** A ghost racer: translucent and silent. */
  faded?: boolean;
  /** Heard in full, and answered by the backdrop and the music. */
  near?: boolean;
}

export type Layout = (area: Rect, count: number, leads: number, previews: number) => Box[];

/** How far the outermost wells sound from the centre. */
const STEREO_WIDTH = 1.2;
/** Past this many panels come the small ones of a crowd, whose figures take turns over this many frames. */
const EVERY_FRAME = 10;
const CROWD_EVERY = 8;

/** Takes wells to the scene, the speakers and the panels. Every screen with wells on it has one. */
export class Presenter {
  /** The part of the window that the wells may fill. */
  readonly area = signal<Rect | null>(null);
  private readonly cast = signal({ performers: [] as WellBinding[], leads: 0 });
  /** Boxes are relative to the area. */
  readonly placed = computed(() => {
    const area = this.area.value;
    const { performers, leads } = this.cast.value;
    if (!area || performers.length === 0) return [];
    const boxes = this.layout(
      { ...area, x: 0, y: 0 },
      performers.length,
      leads,
      performers[0].panel.setup.rules.previews,
    );
    return performers.map((performer, n) => ({ ...performer, box: boxes[n] }));
  });
  /** Hears every event that is shown. */
  onEvent?: (event: GameEvent, performer: WellBinding) => void;

  private frames = 0;
  private readonly pans = new Map<number, number>();
  private stopArranging: (() => void) | undefined;

  constructor(
    private readonly shell: Shell,
    private readonly layout: Layout = layOut,
  ) {}

  /** The first `leads` performers get the large places. */
  show(performers: WellBinding[], leads = 1): void {
    this.cast.value = { performers, leads };
    this.shell.stage.show(this.shell.wells);
    this.stopArranging ??= effect(() => this.arrange());
  }

  get showing(): boolean {
    return this.stopArranging !== undefined;
  }

  stop(): void {
    this.stopArranging?.();
    this.stopArranging = undefined;
    this.shell.wells.arrange([]);
    this.shell.wells.calm();
  }

  /** Shows and sounds what has happened. Called at each press too, so that its sound does not wait for a frame. */
  flush(): void {
    const { performers } = this.cast.peek();
    for (let n = 0; n < performers.length; n++) {
      const performer = performers[n];
      const { events } = performer.source;
      if (events.length === 0) continue;
      if (!performer.faded) {
        this.shell.sound.handleEvents(events, { pan: this.pans.get(performer.id), distant: !performer.near });
      }
      this.shell.wells.hear(performer.id, events);
      for (const event of events) {
        performer.panel.hear(event);
        this.onEvent?.(event, performer);
      }
      events.length = 0;
    }
  }

  /** Drops what has happened unseen, as after a seek or a hidden tab. */
  skip(): void {
    for (const { source, panel } of this.cast.peek().performers) {
      source.events.length = 0;
      panel.caption.value = null;
    }
    this.shell.wells.calm();
  }

  frame(): void {
    this.flush();
    const { performers } = this.cast.peek();
    const { mood } = this.shell.stage;
    this.frames++;
    mood.level = 1;
    mood.combo = mood.danger = 0;
    for (let n = 0; n < performers.length; n++) {
      const { source, panel, near } = performers[n];
      if (n < EVERY_FRAME || (n + this.frames) % CROWD_EVERY === 0) panel.update(source.game);
      if (!near || source.game.end) continue;
      mood.level = Math.max(mood.level, source.game.level);
      mood.combo = Math.max(mood.combo, source.game.combo);
      mood.danger = Math.max(mood.danger, danger(source.game));
    }
  }

  private arrange(): void {
    const area = this.area.value;
    if (!area) return;
    const moved = (rect: Rect) => ({ ...rect, x: rect.x + area.x, y: rect.y + area.y });
    const slots = this.placed.value.map(({ id, source, faded, near, box }): WellSlot => {
      const { well, hold, next, size } = box;
      this.pans.set(id, ((well.x + well.width / 2) / area.width - 0.5) * STEREO_WIDTH);
      return {
        id,
        source,
        faded,
        lead: near,
        small: size === 'small',
        well: moved(well),
        hold: hold && moved(hold),
        next: next && moved(next),
      };
    });
    this.shell.wells.arrange(slots);
  }
}
