import { t } from '../ui/text/common.ts';

/** Shows the seconds left, and "go" at 0. Its parent sets `--cell`, the size of a well's cell. */
export function CountdownNumber({ count }: { count: number | null }) {
  if (count === null) return null;
  return (
    <div key={count} class={count === 0 ? 'countdown go' : 'countdown'} role="timer">
      {count || t('go')}
    </div>
  );
}
