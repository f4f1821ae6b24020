import { type Entrant, MOVE_CODE_LASTS_MS, type MoveCode, type Seeding } from '../../net/events/index.ts';
import { keyOfName } from '../database/names.ts';
import type { ListEntry, Logged } from './entries.ts';

export interface StoredEntrant
  extends Pick<Entrant, 'id' | 'name' | 'level' | 'checkedIn' | 'rating' | 'qualifier'> {
  nameKey: string;
  listedBy: 'desk' | 'player';
  /** The hash of the entrant's token. Null until a player takes the name. */
  token: string | null;
  /** The player's id in the database, from the browser in which they first held the place. */
  player: string | null;
  /** How often the place has been taken or moved. */
  claims: number;
  code: MoveCode | null;
}

const UNCLAIMED = {
  checkedIn: false,
  level: null,
  rating: null,
  qualifier: null,
  token: null,
  player: null,
  code: null,
};

/** A lower mark is a better seed. */
const MARKS: Record<Seeding, (entrant: StoredEntrant) => number> = {
  rating: ({ rating }) => (rating === null ? Number.MAX_VALUE : -rating),
  qualifier: ({ qualifier }) => qualifier ?? Number.MAX_VALUE,
  random: () => 0,
  manual: () => 0,
};

/** The code that moves the entrant's place to another machine, unless it has run out. */
export function validCodeOf({ code }: StoredEntrant, now: number): MoveCode | null {
  return code && now < code.until ? code : null;
}

/** Everyone who has signed up or been listed by the desk. */
export class EntrantList {
  lastId = 0;
  /** In the order of the list. */
  private byId = new Map<number, StoredEntrant>();

  get all(): StoredEntrant[] {
    return [...this.byId.values()];
  }

  get(id: number): StoredEntrant | undefined {
    return this.byId.get(id);
  }

  named(name: string): StoredEntrant | undefined {
    const key = keyOfName(name);
    return this.all.find(({ nameKey }) => nameKey === key);
  }

  heldBy(token: string): StoredEntrant | undefined {
    return this.all.find((entrant) => entrant.token === token);
  }

  /** The best seed first. Those who are level, or have no mark, keep the order of the list. */
  rankedBy(seeding: Seeding): StoredEntrant[] {
    const mark = MARKS[seeding];
    return this.all.sort((a, b) => mark(a) - mark(b));
  }

  apply(entry: Logged<ListEntry>): void {
    switch (entry.type) {
      case 'list': {
        const { entrant: id, name, by: listedBy } = entry;
        this.byId.set(id, { id, name, nameKey: keyOfName(name), listedBy, claims: 0, ...UNCLAIMED });
        this.lastId = id;
        break;
      }
      case 'claim': {
        const { entrant, token, level } = entry;
        const { claims = 0, player } = this.get(entrant) ?? {};
        this.change(entrant, {
          token,
          player: player ?? entry.player,
          level,
          claims: claims + 1,
          code: null,
        });
        break;
      }
      case 'unclaim':
        this.change(entry.entrant, UNCLAIMED);
        break;
      case 'rename':
        this.change(entry.entrant, { name: entry.name, nameKey: keyOfName(entry.name) });
        break;
      case 'checkIn':
        for (const id of entry.entrants) this.change(id, { checkedIn: entry.checkedIn });
        break;
      case 'remove':
        this.byId.delete(entry.entrant);
        break;
      case 'code': {
        const { entrant, code, date } = entry;
        this.change(entrant, { code: { entrant, code, until: date + MOVE_CODE_LASTS_MS } });
        break;
      }
      case 'marks':
        this.change(entry.entrant, { rating: entry.rating, qualifier: entry.qualifier });
        break;
      case 'order': {
        const first = entry.order.flatMap((id) => this.get(id) ?? []);
        // A map keeps a key where it first came.
        this.byId = new Map([...first, ...this.all].map((entrant) => [entrant.id, entrant]));
        break;
      }
    }
  }

  private change(id: number, change: Partial<StoredEntrant>): void {
    const entrant = this.get(id);
    if (entrant) Object.assign(entrant, change);
  }
}
