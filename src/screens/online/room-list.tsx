import { MAX_PLAYERS } from '../../game/index.ts';
import type { ListedRoom } from '../../net/index.ts';
import { t as common } from '../../ui/text/common.ts';
import { t } from './text.ts';

/** `server` is the page of another host, and is left out for this one. */
export function RoomList({ rooms, server = '' }: { rooms: ListedRoom[]; server?: string }) {
  return (
    <div class="room-list">
      {rooms.map(({ code, host, mode, rules, players, playing }) => (
        <a key={code} href={`${server}#/room/${code}`} data-action="join-room" data-room={code}>
          <bdi>{host}</bdi>
          <span class="muted">
            {common(mode)} · {common(rules)}
          </span>
          <span>
            {players}/{MAX_PLAYERS}
          </span>
          <span class={playing ? 'muted' : 'waiting'}>{t(playing ? 'playing' : 'waiting')}</span>
        </a>
      ))}
    </div>
  );
}
