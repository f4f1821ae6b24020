import { useState } from 'preact/hooks';
import { MAX_PLAYERS } from '../../game/index.ts';
import type { MemberState } from '../../net/index.ts';
import { BOT_SPEEDS, botSpeedName } from '../../play/match/bot-speeds.ts';
import { t as versus } from '../../play/match/text.ts';
import { RANGES } from '../../storage/index.ts';
import { Stepper } from '../../ui/fields.tsx';
import { Button, IconButton } from '../../ui/widgets.tsx';
import { t } from './text.ts';

interface MembersProps {
  members: MemberState[];
  self?: number;
  host: number | null;
  onRemove(id: number): void;
}

export function Members({ members, self, host, onRemove }: MembersProps) {
  return (
    <ol class="members scrolls">
      {members.map(({ id, number, name, level, piecesPerSecond, ready, presence }) => (
        <li key={id} data-player={number} data-self={id === self || undefined} data-presence={presence}>
          <span class="number">{number}</span>
          <bdi>{name}</bdi>
          {id === host && <em class="badge">{t('host')}</em>}
          {level !== null && <small class="muted">{t('botLevel', { level })}</small>}
          {piecesPerSecond && <small class="muted">{botSpeedName(piecesPerSecond)}</small>}
          <span class="member-status">{presence === 'lost' ? t('lost') : ready && t('isReady')}</span>
          {self === host && id !== self && (
            <IconButton
              action="remove"
              icon="close"
              label={t('remove', { name })}
              onClick={() => onRemove(id)}
            />
          )}
        </li>
      ))}
    </ol>
  );
}

const LEVELS = Array.from({ length: RANGES.botLevel[1] }, (_, n) => n + 1);

interface AddBotsProps {
  seated: number;
  firstLevel: number;
  onAdd(level: number, count: number, piecesPerSecond?: number): void;
}

export function AddBots({ seated, firstLevel, onAdd }: AddBotsProps) {
  const [level, setLevel] = useState(firstLevel);
  const [speed, setSpeed] = useState<number | null>(null);
  const add = (count: number) => onAdd(level, count, speed ?? undefined);
  const free = MAX_PLAYERS - seated;
  return (
    <div class="add-bots">
      <Stepper
        inline
        label={versus('botLevel')}
        value={level}
        choices={LEVELS}
        nameOf={(level) => versus('onlyBot', { level })}
        onChange={setLevel}
      />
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
