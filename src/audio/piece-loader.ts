import type { Track } from './names.ts';
import { loadPiece, type MusicPiece } from './pieces.ts';
import type { Patch } from './synth/patch.ts';
import type { SampleStore } from './synth/samples.ts';

interface Entry {
  piece?: MusicPiece;
  isReady: boolean;
  /** Resolves when the piece is ready or has failed. */
  settled?: Promise<void>;
}

/** Downloads and renders the pieces that are wanted, and frees the samples of the others. */
export class PieceLoader {
  private readonly entries = new Map<Track, Entry>();
  private readonly lasting = new Set<Patch>();

  constructor(
    private readonly samples: SampleStore,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** Renders patches that belong to no piece, and are never freed. */
  prepareLasting(patches: readonly Patch[]): Promise<void> {
    for (const patch of patches) this.lasting.add(patch);
    return this.samples.prepare(patches);
  }

  /** Starts loading `tracks`, and drops every other piece that is not `inUse`. */
  keep(tracks: readonly Track[], inUse: readonly MusicPiece[]): void {
    const { entries } = this;
    for (const track of tracks) if (!entries.has(track)) this.load(track);
    const unused = [...entries].filter(
      ([track, { piece }]) => !tracks.includes(track) && !(piece && inUse.includes(piece)),
    );
    if (unused.length === 0) return;
    for (const [track] of unused) entries.delete(track);
    const kept = [...entries.values()].flatMap(({ piece }) => piece?.patches ?? []);
    this.samples.keepOnly(new Set([...this.lasting, ...kept]));
  }

  /** The piece, once all of it can be played. */
  ready(track: Track): MusicPiece | undefined {
    const entry = this.entries.get(track);
    return entry?.isReady ? entry.piece : undefined;
  }

  /** Resolves when nothing is loading. An offline recording waits for this. */
  async settled(): Promise<void> {
    await Promise.all([...this.entries.values()].map((entry) => entry.settled));
    await this.samples.prepare([]);
  }

  private load(track: Track): void {
    const entry: Entry = { isReady: false };
    this.entries.set(track, entry);
    entry.settled = loadPiece(track)
      .then(async (piece) => {
        if (this.entries.get(track) !== entry) return;
        entry.piece = piece;
        await this.samples.prepare(piece.patches);
        entry.isReady = true;
      })
      .catch(this.onError);
  }
}
