import { computed, signal } from '@preact/signals';
import * as v from 'valibot';
import { wholeNumber } from '../../../game/index.ts';
import { Database } from '../../../storage/database.ts';
import type { OnStorageError } from '../../../storage/errors.ts';
import { writeToDisk } from '../data/disk.ts';
import { t } from '../text.ts';
import { MAX_SLIDES, type PictureKind, readPicture } from './picture-file.ts';

const VERSION = 1;
const RowSchema = v.object({
  version: v.literal(VERSION),
  id: wholeNumber(1),
  kind: v.picklist(['logo', 'slide']),
  name: v.string(),
  blob: v.blob(),
});
type Row = v.InferOutput<typeof RowSchema>;

export type BrandPicture = Pick<Row, 'id' | 'kind' | 'name'> & { url: string };

const shown = ({ id, kind, name, blob }: Row): BrandPicture => ({
  id,
  kind,
  name,
  url: URL.createObjectURL(blob),
});

/** The operator's logo and slides. */
export class Pictures {
  private readonly all = signal<BrandPicture[]>([]);
  readonly logo = computed(() => this.all.value.findLast(({ kind }) => kind === 'logo'));
  /** In the order in which they were added. */
  readonly slides = computed(() => this.all.value.filter(({ kind }) => kind === 'slide'));
  private readonly database: Database;
  private slidesShown = 0;

  constructor(onError: OnStorageError) {
    this.database = new Database(
      'stackglow-kiosk-pictures',
      [(db) => db.createObjectStore('pictures', { keyPath: 'id' })],
      onError,
    );
  }

  async load(): Promise<void> {
    const rows = await this.database.readAll('pictures', RowSchema, VERSION);
    this.forget(this.all.peek());
    this.all.value = rows.map(shown);
  }

  /** The slides take turns, also across visits, so that a busy cabinet does not show only the first. */
  nextSlide(): BrandPicture | undefined {
    const slides = this.slides.peek();
    return slides[this.slidesShown++ % slides.length];
  }

  /** Adds a slide, or replaces the logo. It returns the reason if it refuses the file, and then nothing has changed. */
  async add(kind: PictureKind, file: File): Promise<string | null> {
    const { name } = file;
    if (kind === 'slide' && this.slides.peek().length >= MAX_SLIDES)
      return t('tooManySlides', { name, max: MAX_SLIDES });
    const blob = await readPicture(file, kind);
    if ('refusal' in blob) return blob.refusal;
    const id = Math.max(Date.now(), ...this.all.peek().map((other) => other.id + 1));
    const row: Row = { version: VERSION, id, kind, name, blob };
    const replaced = this.all.peek().filter((other) => kind === 'logo' && other.kind === kind);
    const remove = replaced.map((other) => other.id);
    if (!(await writeToDisk(this.database, { pictures: { put: [row], remove } })))
      return t('pictureNotStored', { name });
    this.forget(replaced);
    this.all.value = [...this.all.peek(), shown(row)];
    return null;
  }

  remove(picture: BrandPicture): void {
    this.forget([picture]);
    void writeToDisk(this.database, { pictures: { remove: [picture.id] } });
  }

  private forget(pictures: BrandPicture[]): void {
    for (const { url } of pictures) URL.revokeObjectURL(url);
    this.all.value = this.all.peek().filter((picture) => !pictures.includes(picture));
  }
}
