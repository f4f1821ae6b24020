import { signal } from '@preact/signals';
import type { Piece } from '../../game/index.ts';
import { type FumenPage, firstShownPage, readFumenPages } from '../../imports/fumen-pages.ts';
import type { PracticeState } from '../../storage/practice-state.ts';

/** The fumen that Practice has open, and its current page. */
export class OpenFumen {
  readonly pages = signal<FumenPage[]>([]);
  readonly index = signal(0);
  private text = '';

  /** Throws a FormatError, and then nothing has changed. */
  open(text: string, page?: number): void {
    const pages = readFumenPages(text);
    this.text = text;
    this.index.value = Math.min(page ?? firstShownPage(pages), pages.length - 1);
    this.pages.value = pages;
  }

  /**
   * Turns to the page that has this board, so that the pages keep up with a player who plays along.
   * Returns that page's piece, or null if the player has left the fumen.
   */
  follow(board: string[]): Piece | null {
    const pages = this.pages.peek();
    const index = this.index.peek();
    const matches = (page?: FumenPage) => page?.position.board.join() === board.join();
    const found =
      [index, index + 1].find((n) => matches(pages[n])) ?? pages.slice(0, index).findLastIndex(matches);
    if (found < 0) return null;
    this.index.value = found;
    return pages[found].piece;
  }

  close(): void {
    this.pages.value = [];
  }

  get state(): PracticeState['fumen'] {
    return this.pages.peek().length > 0 ? { text: this.text, page: this.index.peek() } : undefined;
  }
}
