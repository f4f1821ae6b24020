import { FormatError, type Replay } from '../game/index.ts';

type Reader = () => Replay | Promise<Replay>;

const isWrongKind = (error: unknown) => error instanceof FormatError && error.fault === 'wrongKind';

export const hasTetrioName = (name: string) => /\.ttrm?$/i.test(name);

/** Reads one of our replays or one of TETR.IO's. The other reader tries only if the file is not of the likely kind. */
export async function readEitherKind(
  tetrioIsLikely: boolean,
  { own, tetrio }: Record<'own' | 'tetrio', Reader>,
): Promise<Replay> {
  const [likely, other] = tetrioIsLikely ? [tetrio, own] : [own, tetrio];
  try {
    return await likely();
  } catch (error) {
    if (!isWrongKind(error)) throw error;
    try {
      return await other();
    } catch (second) {
      throw isWrongKind(second) ? error : second;
    }
  }
}
