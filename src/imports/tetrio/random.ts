import type { PieceType } from '../../game/index.ts';

const MODULUS = 2_147_483_647;
const MULTIPLIER = 16_807;

/** The Park-Miller generator, from which TETR.IO draws its pieces and its holes. */
export class ParkMiller {
  private state: number;

  constructor(seed: number) {
    const rest = seed % MODULUS;
    this.state = rest > 0 ? rest : rest + MODULUS - 1;
  }

  /** A number from 0 up to but not including 1. */
  fraction(): number {
    this.state = (this.state * MULTIPLIER) % MODULUS;
    return Math.max(0, this.state - 1) / (MODULUS - 1);
  }

  below(bound: number): number {
    return Math.floor(this.fraction() * bound);
  }

  copy(): ParkMiller {
    return new ParkMiller(this.state);
  }
}

const UNSHUFFLED: readonly PieceType[] = ['Z', 'L', 'O', 'S', 'I', 'J', 'T'];

/** The endless order of a seed's pieces. */
export class PieceOrder {
  private readonly random: ParkMiller;
  private readonly pieces: PieceType[] = [];

  /** `easyStart` moves any S, Z or O from the front of the first bag to its back. */
  constructor(seed: number, easyStart: boolean) {
    this.random = new ParkMiller(seed);
    this.addBag();
    while (easyStart && 'SZO'.includes(this.pieces[0])) this.pieces.push(...this.pieces.splice(0, 1));
  }

  at(index: number): PieceType {
    while (this.pieces.length <= index) this.addBag();
    return this.pieces[index];
  }

  letters(from: number, count: number): string {
    return Array.from({ length: count }, (_, n) => this.at(from + n)).join('');
  }

  private addBag(): void {
    const bag = [...UNSHUFFLED];
    for (let last = bag.length - 1; last > 0; last--) {
      const other = this.random.below(last + 1);
      [bag[last], bag[other]] = [bag[other], bag[last]];
    }
    this.pieces.push(...bag);
  }
}
