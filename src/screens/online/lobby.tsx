import { useEffect, useState } from 'preact/hooks';
import { isStandard, MAX_PLAYERS } from '../../game/index.ts';
import type { RoomSettings, RoomState } from '../../net/index.ts';
import { Overlay, Sheet } from '../../ui/widgets.tsx';
import { useAddresses } from './addresses.ts';
import { Chat } from './chat.tsx';
import { OWN_SERVER } from './entry.ts';
import { BroadcastButton, PublicWarning } from './host-controls.tsx';
import { Invite } from './invite.tsx';
import { AddBots, Members } from './members.tsx';
import { NameRow } from './name-row.tsx';
import { nameAmong } from './names.ts';
import { RoomForm, RoomSummary } from './room-form.tsx';
import type { RoomSession } from './room-session.ts';
import { RulesSheet } from './rules/rules-sheet.tsx';
import { LeaveButton, StartButtons } from './start-buttons.tsx';
import { streamerMode } from './streamer-mode.ts';
import { t } from './text.ts';

type Props = { session: RoomSession };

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

/** The room's settings, and for its host what changes them. The only writer need not wait for the server to repeat a change. */
function useSettings({ client }: RoomSession, hosting: boolean) {
  const [edited, setEdited] = useState<RoomSettings | null>(null);
  useEffect(() => setEdited(null), [hosting]);
  if (!hosting) return { settings: client.state?.settings };
  const change = (settings: RoomSettings) => {
    setEdited(settings);
    client.request({ type: 'settings', settings });
  };
  return { settings: edited ?? client.state?.settings, change };
}

/** Says when a match between two people will be rated. */
function RatingHint({ state: { members, settings } }: { state: RoomState }) {
  if (members.length !== 2 || members.some(({ level }) => level !== null)) return null;
  return (
    <small class="muted room-hint">{t(isStandard(settings.rules) ? 'ratedIfReady' : 'customUnrated')}</small>
  );
}

export function Lobby({ session }: Props) {
  const { client, shell } = session;
  const { state, player, connection } = client;
  const hosting = state?.host === player?.id && connection.status === 'open';
  const { settings, change } = useSettings(session, hosting);
  const [rulesOpen, setRulesOpen] = useState(false);
  if (!state || !player || !settings) return null;
  const members = state.members.map((member) => ({ ...member, name: nameAmong(member, []) }));
  const openRules = () => setRulesOpen(true);
  return (
    <>
      <Overlay>
        <Sheet class="lobby" title={t('lobby')}>
          <div class="lobby-columns">
            <section>
              <h2>{t('players', { count: members.length, most: MAX_PLAYERS })}</h2>
              <NameRow
                key={session.nameResets.value}
                onRename={(name) => name !== client.self?.name && client.request({ type: 'rename', name })}
              />
              <Members
                members={members}
                self={player.id}
                host={state.host}
                onRemove={(member) => client.request({ type: 'remove', member })}
              />
              <RatingHint state={state} />
              {hosting && (
                <AddBots
                  seated={members.length}
                  firstLevel={shell.preferences.current.value.match.level}
                  onAdd={(level, count, piecesPerSecond) =>
                    client.request({ type: 'addBots', level, count, piecesPerSecond })
                  }
                />
              )}
            </section>
            <section>
              <PublicWarning state={state} />
              <Invitation code={player.code} watchKey={client.watchKey} />
              <h2>{t('match')}</h2>
              {change ? (
                <RoomForm settings={settings} onChange={change} onOpenRules={openRules} />
              ) : (
                <RoomSummary settings={settings} onOpenRules={openRules} />
              )}
            </section>
            <Chat session={session} />
          </div>
          <div class="actions">
            <StartButtons session={session} />
            <BroadcastButton session={session} />
            <LeaveButton session={session} />
          </div>
        </Sheet>
      </Overlay>
      {rulesOpen && <RulesSheet settings={settings} onChange={change} onClose={() => setRulesOpen(false)} />}
    </>
  );
}
