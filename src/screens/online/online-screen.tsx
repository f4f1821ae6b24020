import './online.css';
import { useEffect, useState } from 'preact/hooks';
import { fetchServerInfo, type ServerInfo } from '../../net/index.ts';
import { OWN_SERVER } from '../../shell/own-server.ts';
import { go } from '../../shell/router.ts';
import type { Screen } from '../../shell/screen.ts';
import { TextBox } from '../../ui/fields.tsx';
import { CardFace } from '../../ui/picture-card.tsx';
import { t as common } from '../../ui/text/common.ts';
import { Button, Overlay, Sheet } from '../../ui/widgets.tsx';
import { codeDraft } from './entry.ts';
import { NameRow } from './name-row.tsx';
import { OtherHosts } from './other-hosts.tsx';
import { RoomList } from './room-list.tsx';
import { roomPath, streamerMode } from './streamer-mode.ts';
import { t } from './text.ts';

const REFRESH_MS = 3000;

const ENTRY_CARDS = [
  {
    action: 'quick-play',
    name: 'quickPlay',
    path: 'room/quick',
    picture: 'I..I... .I..I.. ..I..I. .I..I.. I..I...',
  },
  {
    action: 'create-public',
    name: 'newPublic',
    path: 'room/new',
    picture: '...O... .S.O.T. .S.O.T. SS.O.TT SSOOOTT',
  },
  {
    action: 'create-private',
    name: 'newPrivate',
    path: 'room/new?private',
    picture: '..GGG.. ..G.G.. .LLLLL. .LL.LL. .LLLLL.',
  },
] as const;

/** Takes a code as typed on any keyboard, or a whole link. */
function CodeRow() {
  const text = codeDraft.value;
  const setText = (typed: string) => {
    codeDraft.value = typed;
  };
  const typed = text.normalize('NFKC').replace(/^.*\/room\/|\?.*$|\s/g, '');
  const join = () => typed && go(roomPath(typed.toUpperCase()));
  return (
    <div class="entry-row">
      <span>{t('code')}</span>
      <TextBox
        label={t('code')}
        value={text}
        concealed={streamerMode.value}
        onInput={setText}
        onEnter={join}
      />
      <Button action="join" disabled={!typed} onClick={join}>
        {t('join')}
      </Button>
    </div>
  );
}

function Rooms({ info }: { info: ServerInfo }) {
  return (
    <>
      <NameRow />
      <div class="picture-cards">
        {ENTRY_CARDS.map(({ action, name, path, picture }, n) => (
          <button
            key={action}
            type="button"
            class={n === 0 ? 'primary' : undefined}
            data-action={action}
            onClick={() => go(path)}
          >
            <CardFace picture={picture} name={t(name)} about={t(`${name}About`)} />
          </button>
        ))}
      </div>
      <CodeRow />
      <section>
        <h2>{t('publicRooms')}</h2>
        {info.rooms.length > 0 ? <RoomList rooms={info.rooms} /> : <p class="muted">{t('noRooms')}</p>}
      </section>
    </>
  );
}

/** Asks the server first, so that the menu opens as it will stay. */
export async function onlineScreen(): Promise<Screen> {
  const first = await fetchServerInfo(OWN_SERVER);
  return function OnlineScreen() {
    const [info, setInfo] = useState(first);
    useEffect(() => {
      // A server that does not answer may only be restarting, so it is asked again too.
      const timer = setInterval(
        () => document.hidden || fetchServerInfo(OWN_SERVER).then(setInfo),
        REFRESH_MS,
      );
      return () => clearInterval(timer);
    }, []);
    return (
      <Overlay>
        <Sheet class="online-menu" title={common('online')} onClose={() => go('')}>
          <div class="scrolls">
            {info ? <Rooms info={info} /> : <p role="alert">{t('noServer')}</p>}
            <OtherHosts info={info} />
          </div>
        </Sheet>
      </Overlay>
    );
  };
}
