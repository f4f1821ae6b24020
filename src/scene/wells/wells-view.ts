import { type GameEvent, type Piece, VISIBLE_ROWS, WIDTH } from '../../game/index.ts';
import { Palette } from '../palette.ts';
import type { Stage, View } from '../stage.ts';
import { anchorTransform } from './anchor.ts';
import { Attacks } from './attacks.ts';
import { createTerraceGeometry, FOOT_HEIGHT } from './case-geometry.ts';
import { Frames } from './cases.ts';
import { LargeWells } from './large-wells.ts';
import { PieceEffects } from './piece-effects.ts';
import { DRAWN_ROWS, ShownWell } from './shown-well.ts';
import type { WellSlot } from './slot.ts';
import { SmallWells } from './small-wells.ts';
import { enclose } from './stand.ts';
import { WellEffects } from './well-effects.ts';

/** About how many cells the queue reaches past a well's right wall. */
const QUEUE_WIDTH = 5.5;

/** The wells of a second round on the stage have ids from this number on, so that its attacks stay among them. */
export const IDS_PER_ROUND = 1000;
const firstIdOf = (id: number) => id - (id % IDS_PER_ROUND);

/** Any number of wells. It draws them from their games' state, and their events only add motion. */
export class WellsView implements View {
  private readonly palette = new Palette();
  /** By seat. Those that are still fading out are here too. */
  private readonly wells = new Map<number, ShownWell>();
  private readonly large: LargeWells;
  private readonly small: SmallWells;
  private readonly terraces: Frames;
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
    this.terraces = new Frames(stage.shared, createTerraceGeometry());
    stage.adopt(this.small);
    stage.adopt(this.terraces);
  }

  /** Call it whenever the layout or the set of wells changes. It leaves another round's wells alone. */
  arrange(slots: readonly WellSlot[], firstId = 0): void {
    const { stage } = this;
    stage.measure();
    const size = `${stage.framing.width}×${stage.framing.height}`;
    const jump = size !== this.arrangedFor || stage.look.reducedMotion;
    this.arrangedFor = size;
    for (const [id, well] of this.wells) if (firstIdOf(id) === firstId) well.frame.wanted = false;
    for (const slot of slots) {
      const well = this.wells.get(slot.id) ?? new ShownWell(slot);
      this.wells.set(slot.id, well);
      if (Boolean(slot.small) !== Boolean(well.slot.small)) well.clearEffects();
      if (slot.source !== well.slot.source) well.hint = null;
      well.slot = slot;
      well.frame.send(slot.well, jump);
      well.hold.send(slot.hold, jump);
      well.next.send(slot.next, jump);
      well.step(0);
      well.place(stage);
    }
  }

  /** Nothing of `events` but the events themselves is kept, so the array may be reused. */
  handleEvents(id: number, events: readonly GameEvent[]): void {
    const well = this.wells.get(id);
    if (!well || well.slot.faded) return;
    for (const event of events) {
      if (!well.slot.small) this.pieceEffects.handleEvent(well, event);
      this.wellEffects.handleEvent(well, event);
      if (event.type !== 'incoming') continue;
      const from = this.wells.get(firstIdOf(id) + event.from);
      if (from && from !== well) this.attacks.launch(from, well, event.rows + event.crossed);
    }
  }

  celebrate(id: number): void {
    const well = this.wells.get(id);
    if (well) this.wellEffects.finish(well, true);
  }

  /** Outlines a suggested placement, and with `filled` also builds it of glass. */
  setHint(id: number, piece: Piece | null, filled = false): void {
    const well = this.wells.get(id);
    if (!well) return;
    well.hint = piece;
    well.hintFilled = filled;
  }

  /** Drops every running effect, as after a seek or a hidden tab. */
  clearEffects(): void {
    this.stage.clearEffects();
    this.attacks.clear();
    for (const well of this.wells.values()) well.clearEffects();
  }

  /** Off the stage, nothing is left to fade out when the view returns. */
  hidden(): void {
    this.clearEffects();
    for (const well of this.wells.values()) well.frame.presence = well.hold.presence = well.next.presence = 0;
  }

  beforeCamera(seconds: number): void {
    const { framing } = this.stage;
    let floorLine = 0;
    for (const [id, well] of this.wells) {
      const { frame, slot } = well;
      well.step(seconds);
      if (!frame.wanted && frame.presence === 0) this.wells.delete(id);
      if (!slot.stand)
        floorLine = Math.max(floorLine, frame.y + frame.height * (1 + FOOT_HEIGHT / VISIBLE_ROWS));
      else if (frame.wanted) framing.bounds = enclose(framing.bounds, well.standIn(framing));
    }
    // The lowest well stands on the world's floor.
    if (floorLine > 0) framing.floorLine = floorLine;
    const lead = this.lead?.standIn(framing);
    if (!lead) return;
    const height = lead.cell * VISIBLE_ROWS;
    framing.subject = { ...lead, y: lead.y + height / 2, height };
  }

  draw(seconds: number): void {
    const { stage } = this;
    const { lead } = this;
    this.palette.follow(stage.look);
    for (const well of this.wells.values()) {
      well.place(stage);
      if (well.slot.small) this.small.add(well, stage.atmosphere.accent);
      else this.large.add(well);
      if (well.slot.stand) this.terraces.add(well, stage.atmosphere.accent);
      if (well.slot.stand && well.slot.small) this.large.frames.add(well, stage.atmosphere.accent);
      if (well.party > 0) this.wellEffects.fireworks(well, seconds);
    }
    if (lead) this.favour(lead);
    this.attacks.draw(seconds);
    this.reportMoves();
    stage.atmosphere.dim = this.wells.size > 2 && !stage.framing.bounds ? 0.6 : 0.15;
  }

  /** The first of the leading wells that has not lost, or else the first of them. */
  private get lead(): ShownWell | undefined {
    const leads = [...this.wells.values()].filter(({ slot, frame }) => slot.lead && frame.wanted);
    return leads.find(({ lost }) => !lost) ?? leads[0];
  }

  /** The leading well has the lights, and sparks are dim before it and its queue while it is played. */
  private favour(well: ShownWell): void {
    this.large.placeLights(well);
    if (well.game.end || !well.onPage) return;
    const [low, high] = [well.pointAt(0, 0), well.pointAt(WIDTH + QUEUE_WIDTH, DRAWN_ROWS)];
    this.stage.sparks.quiet.set(low.x, low.y, high.x, high.y);
  }

  private reportMoves(): void {
    const { rig, framing } = this.stage;
    for (const { slot, matrix, onPage } of this.wells.values()) {
      slot.onMoved?.(rig.resting && onPage ? '' : anchorTransform(matrix, slot.well, rig.camera, framing));
    }
  }
}
