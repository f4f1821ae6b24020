import { useEffect, useState } from 'preact/hooks';
import { hasHandicaps, isStandard, MODES } from '../../game/index.ts';
import type { RoomSettings, RoomState } from '../../net/index.ts';
import { freeSeatsOf, playersOf } from '../../net/index.ts';
import { Row, Toggle } from '../../ui/fields.tsx';
import { t as common } from '../../ui/text/common.ts';
import { Overlay, Sheet } from '../../ui/widgets.tsx';
import { useAddresses } from './addresses.ts';
import { BroadcastButton, PublicWarning } from './broadcast-sheet.tsx';
import { Chat } from './chat.tsx';
import { Invite } from './invite.tsx';
import { AddBots, Members } from './members.tsx';
import { NameRow } from './name-row.tsx';
import { AccessRows, playersHeading, SitOutButton } from './players.tsx';
import { RoomForm, RoomSummary } from './room-form.tsx';
import type { RoomSession } from './room-session.ts';
import { RulesSheet } from './rules/rules-sheet.tsx';
import { LeaveButton, StartButtons } from './start-buttons.tsx';
import { streamerMode } from './streamer-mode.ts';
import { t } from './text.ts';

type Props = { session: RoomSession };

function Invitation({ code, watchKey }: { code: string; watchKey: string }) {
  const { addresses, server, putNextFirst } = useAddresses();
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

/** The room's settings, and for its host the function that changes them. Only the host writes them, so a change shows at once. */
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
function RatingHint({ state }: { state: RoomState }) {
  const { settings } = state;
  const members = playersOf(state);
  if (members.length !== 2 || members.some(({ level }) => level !== null)) return null;
  const handicapped = MODES[settings.mode].battle && hasHandicaps(members.map(({ handicap }) => handicap));
  const hint = handicapped
    ? 'handicapUnrated'
    : isStandard(settings.rules)
      ? 'ratedIfReady'
      : 'customUnrated';
  return <small class="muted room-hint">{t(hint)}</small>;
}

export function Lobby({ session }: Props) {
  const { client, shell, hosting } = session;
  const { state, player } = client;
  const { settings, change } = useSettings(session, hosting);
  const [rulesOpen, setRulesOpen] = useState(false);
  if (!state || !player || !settings) return null;
  const openRules = () => setRulesOpen(true);
  return (
    <>
      <Overlay>
        <Sheet class="lobby" title={t('lobby')}>
          <div class="lobby-columns">
            <section>
              <h2>{playersHeading(state)}</h2>
              <NameRow
                key={session.nameResets.value}
                onRename={(name) => name !== client.self?.name && client.request({ type: 'rename', name })}
              />
              <Members session={session} />
              <RatingHint state={state} />
              {hosting && (
                <AddBots
                  free={freeSeatsOf(state)}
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
            <section>
              <h2>{t('room')}</h2>
              <div class="room-form access">
                {change ? (
                  <Toggle
                    label={t('listed')}
                    value={settings.listed}
                    onChange={(listed) => change({ ...settings, listed })}
                  />
                ) : (
                  <Row label={t('listed')}>{common(settings.listed ? 'on' : 'off')}</Row>
                )}
                <AccessRows session={session} />
              </div>
              <Chat session={session} />
            </section>
          </div>
          <div class="actions">
            <StartButtons session={session} />
            <SitOutButton session={session} />
            <BroadcastButton session={session} />
            <LeaveButton session={session} />
          </div>
        </Sheet>
      </Overlay>
      {rulesOpen && <RulesSheet settings={settings} onChange={change} onClose={() => setRulesOpen(false)} />}
    </>
  );
}
