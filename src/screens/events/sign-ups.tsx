import type { ComponentChildren } from 'preact';
import { countCheckedIn, type Entrant } from '../../net/events/index.ts';
import { t } from './text.ts';

interface SignUpsProps {
  entrants: Entrant[];
  /** Those whose names are shown, if that is not all of them. */
  named?: Entrant[];
  /** The list's last item. */
  children?: ComponentChildren;
}

/** How many are checked in, and the names of those who have signed up. */
export function SignUps({ entrants, named = entrants, children }: SignUpsProps) {
  const total = entrants.length;
  return (
    <>
      <h2>{total > 0 ? t('checkedInCount', { count: countCheckedIn(entrants), total }) : t('nobodyYet')}</h2>
      <ul class="entrant-chips">
        {named.map(({ id, name, checkedIn }) => (
          <li key={id} data-checked-in={checkedIn}>
            <bdi>{name}</bdi>
          </li>
        ))}
        {children}
      </ul>
    </>
  );
}
