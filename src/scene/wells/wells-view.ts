import { type GameEvent, type Piece, VISIBLE_ROWS, WIDTH } from '../../game/index.ts';
import { Palette } from '../palette.ts';
import type { Stage, View } from '../stage.ts';
import { Attacks } from './attacks.ts';
import { LargeWells } from './large-wells.ts';
import { PieceEffects } from './piece-effects.ts';
import { ShownWell } from './shown-well.ts';
import type { WellSlot } from './slot.ts';
import { SmallWells } from './small-wells.ts';
import { WellEffects } from './well-effects.ts';

/** Any number of wells. It draws them from their games' state, and their events only add motion. */
export class WellsView implements View {
  private readonly palette = new Palette();
  /** Those that are still fading out are here too. */
  private readonly wells: ShownWell[] = [];
  private readonly byId = new Map<number, ShownWell>();
  private readonly large: LargeWells;
  private readonly small: SmallWells;
  private readonly attacks: Attacks;
  private readonly pieceEffects: PieceEffects;
  private readonly wellEffects: WellEffects;
  private arrangedFor = '';

  constructor(private readonly stage: Stage) {
    this.palette.follow(stage.look);
    this.large = new LargeWells(stage, this.palette);
    this.small = new SmallWells(stage.shared, this.palette);
    this.attacks = new Attacks(stage);
    this.pieceEffects = new PieceEffects(stage, this.palette);
    this.wellEffects = new WellEffects(stage, this.palette);
    stage.adopt(this.small);
  }

  /** Call it whenever the layout or the set of wells changes. */
  arrange(slots: readonly WellSlot[]): void {
    this.stage.measure();
    const size = `${this.stage.width}×${this.stage.height}`;
    const jump = size !== this.arrangedFor || this.stage.look.reducedMotion;
    this.arrangedFor = size;
    for (const well of this.wells) well.frame.wanted = false;
    for (const slot of slots) {
      const well = this.byId.get(slot.id) ?? this.admit(slot);
      if (Boolean(slot.small) !== Boolean(well.slot.small)) well.calm();
      if (slot.source !== well.slot.source) well.hint = null;
      well.slot = slot;
      well.frame.send(slot.well, jump);
      well.hold.send(slot.hold, jump);
      well.next.send(slot.next, jump);
      well.step(0);
    }
  }

  /** Nothing of `events` but the events themselves is kept, so the array may be reused. */
  hear(id: number, events: readonly GameEvent[]): void {
    const well = events.length > 0 ? this.byId.get(id) : undefined;
    if (!well || well.slot.faded) return;
    for (let i = 0; i < events.length; i++) {
      const event = events[i];
      if (!well.slot.small) this.pieceEffects.hear(well, event);
      this.wellEffects.hear(well, event);
      if (event.type !== 'incoming') continue;
      const from = this.byId.get(event.from);
      if (from && from !== well) this.attacks.launch(from, well, event.rows + event.crossed);
    }
  }

  celebrate(id: number): void {
    const well = this.byId.get(id);
    if (well) this.wellEffects.finish(well, true);
  }

  /** Outlines a suggested placement. */
  setHint(id: number, piece: Piece | null): void {
    const well = this.byId.get(id);
    if (well) well.hint = piece;
  }

  /** Drops every running effect, as after a seek or a hidden tab. */
  calm(): void {
    this.stage.calm();
    this.attacks.clear();
    for (const well of this.wells) well.calm();
  }

  /** Off the stage, nothing is left to fade out when the view returns. */
  hidden(): void {
    this.calm();
    for (const well of this.wells) well.frame.presence = well.hold.presence = well.next.presence = 0;
  }

  draw(seconds: number): void {
    const { wells, stage } = this;
    this.palette.follow(stage.look);
    for (let i = wells.length - 1; i >= 0; i--) {
      const well = wells[i];
      well.step(seconds);
      if (!well.frame.wanted && well.frame.presence === 0) {
        wells.splice(i, 1);
        this.byId.delete(well.slot.id);
        continue;
      }
      if (well.slot.small) this.small.add(well, stage.atmosphere.accent);
      else this.large.add(well);
      if (well.party > 0) this.wellEffects.fireworks(well, seconds);
      if (well.slot.lead && !well.game.end) this.dimSparksIn(well);
    }
    this.attacks.draw(seconds);
    stage.atmosphere.dim = wells.length > 2 ? 0.6 : 0.35;
  }

  private dimSparksIn(well: ShownWell): void {
    const { quiet } = this.stage.sparks;
    quiet[0] = well.left;
    quiet[1] = well.yOf(VISIBLE_ROWS);
    quiet[2] = well.xOf(WIDTH);
    quiet[3] = well.bottom;
  }

  private admit(slot: WellSlot): ShownWell {
    const well = new ShownWell(slot);
    this.wells.push(well);
    this.byId.set(slot.id, well);
    return well;
  }
}
