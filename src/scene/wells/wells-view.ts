import { cellsOf, type GameEvent, isPieceType, type Piece } from '../../game/index.ts';
import { parseColor } from '../color.ts';
import type { Stage, View } from '../stage.ts';
import type { WellSlot } from './slot.ts';

export class WellsView implements View {
  private slots: readonly WellSlot[] = [];
  constructor(private readonly stage: Stage) {}
  arrange(slots: readonly WellSlot[]): void {
    this.slots = slots;
  }
  hear(_id: number, _events: readonly GameEvent[]): void {}
  celebrate(_id: number): void {}
  setHint(_id: number, _piece: Piece | null): void {}
  calm(): void {}
  draw(): void {
    const { cubes, under, look } = this.stage;
    for (const {
      well,
      source: { game },
    } of this.slots) {
      const size = well.width / 10;
      under.add(0, well.x + size * 5, well.y + size * 10, well.width, well.height, 0x38d9ff, 1, 4);
      cubes.lookFrom(well.x + size * 5, well.y, size * 45);
      const put = (x: number, y: number, cell: string) =>
        cubes.add(
          well.x + (x + 0.5) * size,
          well.y + (19.5 - y) * size,
          size,
          isPieceType(cell) ? parseColor(look.colors[cell]) : 0x777777,
          0,
        );
      for (let y = 0; y < game.well.height; y++)
        for (let x = 0; x < 10; x++) if (game.well.cells[y][x] !== '.') put(x, y, game.well.cells[y][x]);
      if (game.piece) for (const [x, y] of cellsOf(game.piece)) put(x, y, game.piece.type);
    }
  }
}
