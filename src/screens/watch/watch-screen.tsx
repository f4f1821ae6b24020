import { playersOf } from '../../net/index.ts';
import { useActivity } from '../../shell/activity.ts';
import type { ScreenProps } from '../../shell/screen.ts';
import { nameAmong } from '../online/names.ts';
import { keyOf } from '../online/route-key.ts';
import { t as online } from '../online/text.ts';
import { WaitingCard } from './cards.tsx';
import type { RoomBroadcast } from './room-broadcast.ts';
import { RoundOnAir } from './round-on-air.tsx';
import { t } from './text.ts';
import { readWatchOptions } from './watch-options.ts';
import { WatchSession } from './watch-session.ts';
import { WayBack } from './way-back.tsx';

function Waiting({ room, keyed, errors }: { room: RoomBroadcast; keyed: boolean; errors: string[] }) {
  void room.revision.value;
  const { client, fault } = room.follower;
  const members = client?.state && playersOf(client.state);
  let status = keyed ? online('connecting') : t('noPublicRoom');
  if (members) status = t('waiting');
  else if (fault === 'noRoom' || fault === 'closed') status = t(keyed ? 'noRoom' : 'noPublicRoom');
  else if (fault) status = online(`fault_${fault}`);
  const named = room.options.hide.includes('names') ? [] : (members ?? []);
  const names = named.map((member) => nameAmong(member, named));
  return <WaitingCard status={status} names={names} errors={errors} />;
}

/** `#/watch/KEY`, or `#/watch` for the busiest public room. */
export function WatchScreen({ shell, route }: ScreenProps) {
  const key = keyOf(route);
  const { errors, ...options } = readWatchOptions(route.query);
  const { room } = useActivity(shell, () => new WatchSession(shell, key, options));
  void room.revision.value;
  const { round, segment } = room.timeline;
  const optionErrors = [...route.options.errors, ...errors].map((error) => error());
  return (
    <div class="air" data-layout={options.layout} data-segment={segment} data-hide={options.hide.join(' ')}>
      <WayBack />
      {round ? (
        <RoundOnAir room={room} round={round} />
      ) : (
        <Waiting room={room} keyed={key !== ''} errors={optionErrors} />
      )}
      {round && room.follower.client?.connection.status === 'reconnecting' && (
        <p class="air-tag air-status" role="status">
          {t('reconnecting')}
        </p>
      )}
    </div>
  );
}
