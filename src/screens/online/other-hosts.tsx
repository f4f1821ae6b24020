import { useState } from 'preact/hooks';
import { type FoundServer, fetchLanServers, pageOfHost, type ServerInfo } from '../../net/index.ts';
import { OWN_SERVER } from '../../shell/own-server.ts';
import { TextBox } from '../../ui/fields.tsx';
import { warn } from '../../ui/notices.tsx';
import { Button } from '../../ui/widgets.tsx';
import { RoomList } from './room-list.tsx';
import { streamerMode } from './streamer-mode.ts';
import { t } from './text.ts';

/** Joining another host opens its page, so that client and server are always of one version. */
export function OtherHosts({ info }: { info: ServerInfo | null }) {
  const [address, setAddress] = useState('');
  const [found, setFound] = useState<FoundServer[] | 'searching' | null>(null);
  const connect = () => {
    const page = pageOfHost(address);
    if (page) location.assign(page);
    else warn(t('badAddress'));
  };
  const search = async () => {
    if (found === 'searching') return;
    setFound('searching');
    setFound((await fetchLanServers(OWN_SERVER)) ?? []);
  };
  const servers = Array.isArray(found) ? found : null;
  return (
    <section>
      <h2>{t('otherHosts')}</h2>
      <div class="entry-row">
        {info && (
          <Button action="search-lan" onClick={search}>
            {t(found === 'searching' ? 'searching' : 'searchLan')}
          </Button>
        )}
        <TextBox
          label={t('address')}
          placeholder={t('address')}
          value={address}
          concealed={streamerMode.value}
          onInput={setAddress}
          onEnter={connect}
        />
        <Button action="connect" onClick={connect}>
          {t('connect')}
        </Button>
      </div>
      {servers?.length === 0 && (
        <p class="muted" role="status">
          {t(info?.lan ? 'lanEmpty' : 'lanOff')}
        </p>
      )}
      {servers?.map(({ url, info: { name, rooms } }) => (
        <section key={url}>
          <a class="button found-server" href={`${url}#/online`} data-action="open-host">
            <bdi>{name}</bdi>
            <span class="muted">{url}</span>
          </a>
          <RoomList rooms={rooms} server={url} />
        </section>
      ))}
    </section>
  );
}
