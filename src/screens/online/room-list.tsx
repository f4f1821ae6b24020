import { MAX_PLAYERS } from '../../game/index.ts';
import type { ListedRoom } from '../../net/index.ts';
import { CubePicture } from '../../ui/cube-picture.tsx';
import { t as common } from '../../ui/text/common.ts';
import { MODE_LABELS } from '../../ui/text/modes.ts';
import { HIDDEN_ROOM, roomPath, streamerMode } from './streamer-mode.ts';
import { t } from './text.ts';

/** `server` is the page of another host, and is left out for this one. */
export function RoomList({ rooms, server = '' }: { rooms: ListedRoom[]; server?: string }) {
  // A browser shows a link's address on hover, so in streamer mode the click hands the code over instead.
  const linkTo = (code: string) =>
    streamerMode.value && !server
      ? { href: `#/room/${HIDDEN_ROOM}`, onClick: () => roomPath(code) }
      : { href: `${server}#/room/${code}` };
  return (
    <div class="room-list">
      {rooms.map(({ code, host, mode, rules, players, playing, freeSeats = MAX_PLAYERS - players }) => (
        <a key={code} {...linkTo(code)} data-action="join-room" data-room={code}>
          <CubePicture rows={MODE_LABELS[mode].picture} />
          <bdi>{host}</bdi>
          <span class="muted">
            {common(mode)} · {common(rules)}
          </span>
          <span>
            {players}/{players + freeSeats}
          </span>
          <span class={playing || freeSeats === 0 ? 'muted' : 'waiting'}>
            {t(freeSeats === 0 ? 'closed' : playing ? 'playing' : 'waiting')}
          </span>
        </a>
      ))}
    </div>
  );
}
