import { useState } from 'preact/hooks';
import { HANDICAP } from '../../game/index.ts';
import type { MemberState } from '../../net/index.ts';
import { BOT_SPEEDS, botSpeedName } from '../../play/match/bot-speeds.ts';
import { TeamName } from '../../play/match/teams.tsx';
import { t as versus } from '../../play/match/text.ts';
import { teamAttributes } from '../../play/wells/team-looks.ts';
import { RANGES } from '../../storage/index.ts';
import { Stepper } from '../../ui/fields.tsx';
import { Button, IconButton } from '../../ui/widgets.tsx';
import { nameAmong } from './names.ts';
import type { RoomSession } from './room-session.ts';
import { t } from './text.ts';

type Props = { session: RoomSession };

function MemberRow({ session, member }: Props & { member: MemberState }) {
  const { client, chosenMember } = session;
  const { id, number, level, piecesPerSecond, ready, presence, sittingOut, handicap } = member;
  const name = nameAmong(member, []);
  const isSelf = id === client.player?.id;
  const choose = () => {
    chosenMember.value = id;
  };
  return (
    <li
      data-player={number}
      data-self={isSelf || undefined}
      data-presence={presence}
      data-sitting-out={sittingOut || undefined}
      {...teamAttributes(sittingOut ? null : member.team)}
    >
      <span class="number">{number}</span>
      <bdi>{name}</bdi>
      {id === client.state?.host && <em class="badge">{t(sittingOut ? 'referee' : 'host')}</em>}
      {level !== null && <small class="muted">{t('botLevel', { level })}</small>}
      {piecesPerSecond && <small class="muted">{botSpeedName(piecesPerSecond)}</small>}
      {handicap !== HANDICAP.none && client.state?.settings.mode === 'versus' && (
        <small class="handicap" data-stat="handicap" data-value={handicap}>
          {handicap}%
        </small>
      )}
      <span class="member-status">
        {presence === 'lost'
          ? t('lost')
          : ready && !sittingOut && client.state?.phase === 'lobby' && t('isReady')}
      </span>
      {session.hosting && (
        <IconButton action="member" icon="more" label={t('optionsFor', { name })} onClick={choose} />
      )}
      {session.hosting && !isSelf && (
        <IconButton
          action="remove"
          icon="close"
          label={t('remove', { name })}
          onClick={() => client.request({ type: 'remove', member: id })}
        />
      )}
    </li>
  );
}

function TeamHeading({ session: { client }, team }: Props & { team: number }) {
  const { self, state } = client;
  const join = () => self && client.request({ type: 'team', member: self.id, team });
  // The button stays when it has been pressed, so that the focus does.
  return (
    <h3 {...teamAttributes(team)}>
      <TeamName team={team} />
      {state?.phase === 'lobby' && !self?.sittingOut && (
        <button type="button" data-action="join-team" aria-pressed={self?.team === team} onClick={join}>
          {t(self?.team === team ? 'ownTeam' : 'joinTeam')}
        </button>
      )}
    </h3>
  );
}

/** The players, team by team if there are teams, and then those who sit out. */
export function Members({ session }: Props) {
  const { state } = session.client;
  if (!state) return null;
  const listOf = (isListed: (member: MemberState) => boolean) => (
    <ol>
      {state.members.filter(isListed).map((member) => (
        <MemberRow key={member.id} session={session} member={member} />
      ))}
    </ol>
  );
  return (
    <div class="members scrolls">
      {listOf(({ team, sittingOut }) => team === null && !sittingOut)}
      {Array.from({ length: state.settings.teams }, (_, team) => (
        <div key={team}>
          <TeamHeading session={session} team={team} />
          {listOf((member) => member.team === team && !member.sittingOut)}
        </div>
      ))}
      {state.members.some(({ sittingOut }) => sittingOut) && <h3>{t('sittingOut')}</h3>}
      {listOf(({ sittingOut }) => sittingOut)}
    </div>
  );
}

const LEVELS = Array.from({ length: RANGES.botLevel[1] }, (_, n) => n + 1);

export function BotLevelStepper(field: { value: number; onChange(level: number): void }) {
  return (
    <Stepper
      {...field}
      inline
      label={versus('botLevel')}
      choices={LEVELS}
      nameOf={(level) => versus('onlyBot', { level })}
    />
  );
}

interface AddBotsProps {
  free: number;
  firstLevel: number;
  onAdd(level: number, count: number, piecesPerSecond?: number): void;
}

export function AddBots({ free, firstLevel, onAdd }: AddBotsProps) {
  const [level, setLevel] = useState(firstLevel);
  const [speed, setSpeed] = useState<number | null>(null);
  const add = (count: number) => onAdd(level, count, speed ?? undefined);
  return (
    <div class="add-bots">
      <BotLevelStepper value={level} onChange={setLevel} />
      <Stepper
        inline
        label={versus('botSpeed')}
        value={speed}
        choices={BOT_SPEEDS}
        nameOf={botSpeedName}
        onChange={setSpeed}
      />
      <div class="actions">
        <Button action="add-bot" disabled={free === 0} onClick={() => add(1)}>
          {t('addBot')}
        </Button>
        <Button action="add-bots" disabled={free === 0} onClick={() => add(Math.min(10, free))}>
          +10
        </Button>
      </div>
    </div>
  );
}
