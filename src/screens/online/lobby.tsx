import { useEffect, useState } from 'preact/hooks';
import { MAX_PLAYERS } from '../../game/index.ts';
import {
  type ChatLine,
  fetchServerInfo,
  MAX_CHAT_LENGTH,
  type RoomSettings,
  tidyText,
} from '../../net/index.ts';
import { rulesFrom } from '../../storage/index.ts';
import { Overlay, Sheet } from '../../ui/widgets.tsx';
import { Chat, type ChatEntry } from './chat.tsx';
import { OWN_SERVER } from './entry.ts';
import { BroadcastButton } from './host-controls.tsx';
import { Invite } from './invite.tsx';
import { AddBots, Members } from './members.tsx';
import { NameRow } from './name-row.tsx';
import { isolated, nameAmong } from './names.ts';
import { RoomForm, RoomSummary } from './room-form.tsx';
import type { RoomSession } from './room-session.ts';
import { LeaveButton, StartButtons } from './start-buttons.tsx';
import { masked, streamerMode } from './streamer-mode.ts';
import { t } from './text.ts';

type Props = { session: RoomSession };

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** A guest's own address works for other guests. The host's is loopback, so the server is asked for others. */
function useAddresses() {
  const local = LOOPBACK.test(location.hostname);
  const [addresses, setAddresses] = useState(local ? null : [OWN_SERVER]);
  useEffect(() => {
    if (local) void fetchServerInfo(OWN_SERVER).then((info) => setAddresses(info?.addresses ?? []));
  }, [local]);
  const putNextFirst = () => setAddresses((list) => list && [...list.slice(1), list[0]]);
  return { addresses, putNextFirst };
}

function Invitation({ code, watchKey }: { code: string; watchKey: string }) {
  const { addresses, putNextFirst } = useAddresses();
  const server = addresses?.[0] ?? OWN_SERVER;
  return (
    <Invite
      code={streamerMode.value ? null : code}
      link={`${server}#/room/${code}`}
      watchLink={`${server}#/watch/${watchKey}`}
      addresses={addresses}
      onNextAddress={putNextFirst}
    />
  );
}

/** The host is the only writer, so the form need not wait for the server to repeat a change. */
function HostForm({ session, first }: Props & { first: RoomSettings }) {
  const [settings, setSettings] = useState(first);
  const change = (settings: RoomSettings) => {
    setSettings(settings);
    session.client.request({ type: 'settings', settings });
  };
  const ownRules = rulesFrom(session.shell.preferences.current.value.rules);
  return <RoomForm settings={settings} ownRules={ownRules} onChange={change} />;
}

function entryOf(line: ChatLine, code: string): ChatEntry {
  if (line.kind === 'said') return { speaker: line.who, text: masked(line.text, code) };
  return { text: t(line.kind, { name: isolated(nameAmong(line.who, [])) }) };
}

function RoomChat({ session: { client, chatDraft } }: Props) {
  const setDraft = (text: string) => {
    chatDraft.value = [...text].slice(0, MAX_CHAT_LENGTH).join('');
  };
  const send = () => {
    const text = tidyText(chatDraft.peek(), MAX_CHAT_LENGTH);
    if (!text || client.connection.status !== 'open') return;
    client.request({ type: 'chat', text });
    setDraft('');
  };
  const entries = client.chat.map((line) => entryOf(line, client.player?.code ?? ''));
  return <Chat entries={entries} draft={chatDraft.value} onDraft={setDraft} onSend={send} />;
}

export function Lobby({ session }: Props) {
  const { client, shell } = session;
  const { state, player, connection } = client;
  if (!state || !player) return null;
  const members = state.members.map((member) => ({ ...member, name: nameAmong(member, []) }));
  const hosting = state.host === player.id && connection.status === 'open';
  return (
    <Overlay>
      <Sheet class="lobby" title={t('lobby')}>
        <div class="lobby-columns">
          <section>
            <h2>{t('players', { count: members.length, most: MAX_PLAYERS })}</h2>
            <NameRow
              onRename={(name) => name !== client.self?.name && client.request({ type: 'rename', name })}
            />
            <Members
              members={members}
              self={player.id}
              host={state.host}
              onRemove={(member) => client.request({ type: 'remove', member })}
            />
            {hosting && (
              <AddBots
                seated={members.length}
                firstLevel={shell.preferences.current.value.match.level}
                onAdd={(level, count) => client.request({ type: 'addBots', level, count })}
              />
            )}
          </section>
          <section>
            <Invitation code={player.code} watchKey={client.watchKey} />
            <h2>{t('match')}</h2>
            {hosting ? (
              <HostForm session={session} first={state.settings} />
            ) : (
              <RoomSummary settings={state.settings} />
            )}
          </section>
          <RoomChat session={session} />
        </div>
        <div class="actions">
          <StartButtons session={session} />
          <BroadcastButton session={session} />
          <LeaveButton />
        </div>
      </Sheet>
    </Overlay>
  );
}
