import { computed, effect, signal } from '@preact/signals';
import { danger, type Game, type GameEvent, type Piece } from '../game/index.ts';
import { parseColor, type WellSlot } from '../scene/index.ts';
import type { PlayEnv } from '../shell/play-env.ts';
import { type Box, isNarrow, layOut, type Rect } from './wells/layout.ts';
import type { PanelModel } from './wells/panel-model.ts';
import { TEAM_LOOKS } from './wells/team-looks.ts';

/** Ties a well (a run, a replay's tape or an opponent's copy) to its panel and its place in the scene. */
export interface WellBinding {
  /** The well's seat, which attacks use to name their sender and their target. */
  id: number;
  source: { game: Game; events: GameEvent[] };
  panel: PanelModel;
  /** A ghost racer: translucent and silent. */
  faded?: boolean;
  /** A near well sounds at full volume, and the world and the music react to it. */
  near?: boolean;
}

export type Layout = (area: Rect, count: number, leads: number, previews: number) => Box[];

/** Wells in the order of their boxes. The first `leads` get the large ones. */
interface Order {
  bindings: WellBinding[];
  leads: number;
}

/** How far the outermost wells sound from the centre. */
const STEREO_WIDTH = 1.2;
/** The first panels are updated in every frame. The small ones after them take turns, once in `SMALL_PANEL_FRAMES`. */
const MAX_LARGE_PANELS = 10;
const SMALL_PANEL_FRAMES = 8;

/** Passes wells and their events to the scene, the sound and the panels. Nothing else calls the scene's wells. */
export class Presenter {
  /** The part of the window that the wells may fill. */
  readonly area = signal<Rect | null>(null);
  private readonly shown = signal({
    bindings: [] as WellBinding[],
    leads: 0,
    layout: layOut as Layout,
    upright: { bindings: [], leads: 0 } as Order,
  });
  /** Boxes are relative to the area. */
  readonly placed = computed(() => {
    const area = this.area.value;
    const shown = this.shown.value;
    if (!area || shown.bindings.length === 0) return [];
    const { bindings, leads } = isNarrow(area) ? shown.upright : shown;
    const boxes = shown.layout(
      { ...area, x: 0, y: 0 },
      bindings.length,
      leads,
      bindings[0].panel.setup.rules.previews,
    );
    return bindings.map((binding, n) => ({ ...binding, box: boxes[n] }));
  });
  /** The figures that the panels show. */
  readonly hud = computed(() => this.shell.preferences.current.value.hud);
  /** Is called with every event that is shown. */
  onEvent?: (event: GameEvent, binding: WellBinding) => void;

  /** The scene's id of seat 0. It is `IDS_PER_ROUND` for the second of two presenters that share the stage. */
  firstId = 0;

  private readonly wellSize = computed(() => this.shell.preferences.current.value.look.wellSize / 100);
  private frames = 0;
  private readonly pans = new Map<number, number>();
  private stopArranging: (() => void) | undefined;

  /** Only the usual layout follows the setting for the well's size. A broadcast brings a layout of its own. */
  constructor(
    protected readonly shell: PlayEnv,
    private readonly layout: Layout = (...args) => layOut(...args, this.wellSize.value),
  ) {}

  /** The first `leads` bindings get the large places, unless the area is upright and has an order of its own. */
  show(bindings: WellBinding[], leads = 1, layout = this.layout, upright: Order = { bindings, leads }): void {
    this.shown.value = { bindings, leads, layout, upright };
    this.shell.stage.show(this.shell.wells);
    this.stopArranging ??= effect(() => this.arrange());
  }

  /** Undoes `stop`. */
  showAgain(): void {
    const { bindings, leads, layout, upright } = this.shown.peek();
    this.show(bindings, leads, layout, upright);
  }

  get showing(): boolean {
    return this.stopArranging !== undefined;
  }

  stop(): void {
    this.stopArranging?.();
    this.stopArranging = undefined;
    this.shell.wells.arrange([], this.firstId);
    this.shell.wells.clearEffects();
  }

  /** Passes on the events since the last call. A press calls this too, so that its sound does not wait for a frame. */
  flush(): void {
    const { bindings } = this.shown.peek();
    for (let n = 0; n < bindings.length; n++) {
      const binding = bindings[n];
      const { events } = binding.source;
      if (events.length === 0) continue;
      if (!binding.faded) {
        this.shell.sound.handleEvents(events, { pan: this.pans.get(binding.id), distant: !binding.near });
      }
      this.shell.wells.handleEvents(this.firstId + binding.id, events);
      for (const event of events) {
        binding.panel.handleEvent(event);
        this.onEvent?.(event, binding);
      }
      events.length = 0;
    }
  }

  /** Discards the waiting events and the running effects, as after a seek or in a hidden tab. */
  skip(): void {
    for (const { source, panel } of this.shown.peek().bindings) {
      source.events.length = 0;
      panel.caption.value = null;
    }
    this.shell.wells.clearEffects();
  }

  celebrate(id: number): void {
    this.shell.wells.celebrate(this.firstId + id);
  }

  /** Outlines a suggested placement in a well, or with null removes the outline. */
  setHint(id: number, piece: Piece | null): void {
    this.shell.wells.setHint(this.firstId + id, piece);
  }

  /** The same, with the placement also built of glass. */
  setFilledHint(id: number, piece: Piece | null): void {
    this.shell.wells.setHint(this.firstId + id, piece, true);
  }

  frame(): void {
    this.flush();
    const { bindings } = this.shown.peek();
    const { mood } = this.shell.stage;
    this.frames++;
    mood.level = 1;
    mood.combo = mood.danger = 0;
    for (let n = 0; n < bindings.length; n++) {
      const { source, panel, near } = bindings[n];
      if (n < MAX_LARGE_PANELS || (n + this.frames) % SMALL_PANEL_FRAMES === 0) panel.update(source.game);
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
    const slots = this.placed.value.map(({ id, source, panel, faded, near, box }): WellSlot => {
      const { well, hold, next, size, stand, turn } = box;
      const side = stand ? -Math.sin(stand.yaw) / 2 : (well.x + well.width / 2) / area.width - 0.5;
      this.pans.set(id, side * STEREO_WIDTH);
      return {
        id: this.firstId + id,
        source,
        faded,
        color: panel.team === undefined ? undefined : parseColor(TEAM_LOOKS[panel.team].color),
        stand,
        turn,
        lead: near,
        small: size === 'small',
        well: moved(well),
        hold: hold && moved(hold),
        next: next && moved(next),
        onMoved: (transform) => {
          panel.transform.value = transform;
        },
      };
    });
    this.shell.wells.arrange(slots, this.firstId);
  }
}
