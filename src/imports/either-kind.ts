import { FormatError, type Replay } from '../game/index.ts';

type Reader = () => Replay | Promise<Replay>;

const isWrongKind = (error: unknown) => error instanceof FormatError && error.fault === 'wrongKind';

/** Reads one of our replays or one of TETR.IO's. The file's name only decides which reader tries first. */
export async function readEitherKind(
  name: string,
  { own, tetrio }: Record<'own' | 'tetrio', Reader>,
): Promise<Replay> {
  const [likely, other] = /\.ttrm?$/i.test(name) ? [tetrio, own] : [own, tetrio];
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
