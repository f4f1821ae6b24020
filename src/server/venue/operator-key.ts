import { createHash, timingSafeEqual } from 'node:crypto';
import type { Store } from '../database/store.ts';
import type { Database } from '../database/tables.ts';
import { GuessLimit } from '../guess-limit.ts';
import type { Call } from '../http/api.ts';
import type { Rate } from '../limits.ts';
import { randomCode } from '../random-code.ts';
import { Refusal } from '../refusal.ts';

const ROW = 'operator';
/** Twenty of the 27 characters make 95 bits. */
const GROUPS = { count: 4, length: 5 };

function newKey(): string {
  return Array.from({ length: GROUPS.count }, () => randomCode(GROUPS.length)).join('-');
}

async function storedKey(db: Database): Promise<string | undefined> {
  return (await db.selectFrom('keys').select('key').where('id', '=', ROW).executeTakeFirst())?.key;
}

/** The key is made when it is first asked for. `renew` replaces it, which signs everybody out. */
export async function readOperatorKey(db: Database, { renew = false } = {}): Promise<string> {
  const { key } = await db
    .insertInto('keys')
    .values({ id: ROW, key: newKey() })
    .onConflict((conflict) =>
      conflict.column('id').doUpdateSet(({ ref }) => ({ key: ref(renew ? 'excluded.key' : 'keys.key') })),
    )
    .returning('key')
    .executeTakeFirstOrThrow();
  return key;
}

/** A key is typed on phones, so its case, spaces and dashes do not count. */
function digestOf(key: string): Buffer {
  return createHash('sha256').update(key.toUpperCase().replace(/[\s-]/g, '')).digest();
}

/** Guards the routes that only the operator may call. */
export class OperatorKey {
  private readonly guesses: GuessLimit;

  constructor(
    private readonly store: Store,
    rate: Rate,
  ) {
    this.guesses = new GuessLimit(rate);
  }

  /** Throws a Refusal unless the request has the key in its `Stackglow-Key` header. */
  async check({ request, address }: Call): Promise<void> {
    const given = request.headers['stackglow-key'];
    if (typeof given !== 'string') throw new Refusal('unauthorized', "This needs the operator's key");
    // It is read each time, because `stackglow key --new` runs in another process.
    const key = await this.store.read(storedKey);
    const isRight = key !== undefined && timingSafeEqual(digestOf(given), digestOf(key));
    if (!this.guesses.judge(address, isRight)) throw new Refusal('unauthorized', 'The key is wrong');
  }
}
