import { useState } from 'preact/hooks';
import { MODES } from '../../game/index.ts';
import type { MemberState, Request, RoomState } from '../../net/index.ts';
import { HandicapChoice } from '../../play/match/line-up-fields.tsx';
import { teamName } from '../../play/match/teams.tsx';
import { t as versus } from '../../play/match/text.ts';
import { Choice, Toggle } from '../../ui/fields.tsx';
import { Button, Overlay, Sheet } from '../../ui/widgets.tsx';
import { isolated, nameAmong } from './names.ts';
import type { RoomSession } from './room-session.ts';
import { t } from './text.ts';

interface MemberProps {
  session: RoomSession;
  state: RoomState;
  member: MemberState;
}

function LineUpRows({ session: { client }, state: { phase, settings }, member }: MemberProps) {
  const { id, team, handicap, sittingOut } = member;
  const inLobby = phase === 'lobby';
  return (
    <div>
      <Toggle
        label={t('sitsOut')}
        hint={inLobby ? undefined : t('fromNextRound')}
        value={sittingOut}
        onChange={(sittingOut) => client.request({ type: 'sitOut', member: id, sittingOut })}
      />
      {inLobby && team !== null && (
        <Choice
          label={versus('team')}
          value={team}
          choices={Array.from({ length: settings.teams }, (_, team) => team)}
          nameOf={teamName}
          onChange={(team) => client.request({ type: 'team', member: id, team })}
        />
      )}
      {inLobby && MODES[settings.mode].battle && (
        <HandicapChoice
          value={handicap}
          onChange={(handicap) => client.request({ type: 'handicap', member: id, handicap })}
        />
      )}
    </div>
  );
}

type Ruling = 'forfeit' | 'handOver' | 'ban';

/** The host cannot take these back, so each is asked about first. */
function rulingsOn({ session: { client }, state, member }: MemberProps): [Ruling, Request][] {
  const { id, level } = member;
  const playing = state.phase !== 'lobby' && client.round?.header.players.some((player) => player.id === id);
  const rulings: [Ruling, Request][] = playing ? [['forfeit', { type: 'forfeit', member: id }]] : [];
  if (id === state.host) return rulings;
  if (level === null) rulings.push(['handOver', { type: 'handOver', member: id }]);
  // A bot named "Bot" is one of the room's own, which cannot come back and so needs no ban.
  if (level !== null && member.name === 'Bot') return rulings;
  return [...rulings, ['ban', { type: 'remove', member: id, forGood: true }]];
}

function MemberOptions(props: MemberProps) {
  const { session, state, member } = props;
  const [asked, ask] = useState<Ruling | null>(null);
  const name = nameAmong(member, state.members);
  const rulings = rulingsOn(props);
  const chosen = rulings.find(([ruling]) => ruling === asked);
  const close = () => {
    session.chosenMember.value = null;
  };
  const confirm = (request: Request) => {
    session.client.request(request);
    close();
  };
  return (
    <>
      <Overlay>
        <Sheet class="member-sheet" title={name} onClose={close}>
          <LineUpRows {...props} />
          <div class="actions">
            {rulings.map(([ruling]) => (
              <Button
                key={ruling}
                action={ruling === 'handOver' ? 'hand-over' : ruling}
                onClick={() => ask(ruling)}
              >
                {t(ruling)}
              </Button>
            ))}
          </div>
        </Sheet>
      </Overlay>
      {chosen && (
        <Overlay>
          <Sheet class="member-sheet" title={t(chosen[0])} onClose={() => ask(null)}>
            <p>{t(`${chosen[0]}Question`, { name: isolated(name) })}</p>
            <div class="actions">
              <Button action="confirm" primary onClick={() => confirm(chosen[1])}>
                {t('confirm')}
              </Button>
            </div>
          </Sheet>
        </Overlay>
      )}
    </>
  );
}

/** What the host can do with the member whom they have chosen. */
export function MemberSheet({ session }: { session: RoomSession }) {
  const { state } = session.client;
  const member = state?.members.find(({ id }) => id === session.chosenMember.value);
  if (!state || !member || !session.hosting) return null;
  return <MemberOptions key={member.id} session={session} state={state} member={member} />;
}
