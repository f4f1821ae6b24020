import type { Entrant } from '../../../net/events/index.ts';
import { MAX_NAME_LENGTH, tidyText } from '../../../net/index.ts';
import { useDraft } from '../../../shell/use-draft.ts';
import { NumberBox, Row, TextBox } from '../../../ui/fields.tsx';
import { formatTime } from '../../../ui/format.ts';
import { Button, IconButton, Overlay, Sheet } from '../../../ui/widgets.tsx';
import { t as events } from '../text.ts';
import type { DeskProps } from './desk.ts';
import { Invitation } from './links.tsx';
import { t } from './text.ts';
import { useRuling } from './use-ruling.tsx';

function factsOf({ level, claimed, rating, qualifier, out }: Entrant): string {
  return [
    out && events(`ending_${out}`),
    level !== null && t('bot', { level }),
    !claimed && t('unclaimed'),
    rating !== null && Math.round(rating),
    qualifier !== null && formatTime(qualifier),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** Where a player is now, or the rank at which they went out, and their matches won and lost. */
function Progress({ labels, id }: Pick<DeskProps, 'labels'> & { id: number }) {
  const standing = labels.standing(id);
  if (!standing) return null;
  const { playing, rank, wins, losses } = standing;
  const match = labels.underWayFor(id);
  const waiting = playing ? events('stillIn') : `${events('rank')} ${rank}`;
  return (
    <span class="entrant-progress" data-status={match?.status}>
      {match ? `${match.id} · ${labels.status(match)}` : waiting} <b>{`${wins}–${losses}`}</b>
    </span>
  );
}

/** The list of players. Before the start it also checks them in and seeds them. */
export function Entrants({
  desk,
  labels,
  onChoose,
  onAddNames,
}: DeskProps & { onChoose(id: number): void; onAddNames(): void }) {
  const { entrants, phase, settings } = labels.view;
  const open = phase === 'signup';
  const absent = entrants.filter(({ checkedIn }) => !checkedIn).map(({ id }) => id);
  const checkIn = (ids: number[], checkedIn: boolean) =>
    desk.act({ type: 'checkIn', entrants: ids, checkedIn });
  return (
    <div class="scrolls event-signup">
      <Invitation labels={labels} />
      <section class="event-column">
        {open && (
          <div class="actions">
            <Button action="names" onClick={onAddNames}>
              {t('addNames')}
            </Button>
            <Button
              action="check-in-all"
              disabled={absent.length === 0}
              onClick={() => checkIn(absent, true)}
            >
              {t('checkInAll')}
            </Button>
          </div>
        )}
        {open && (
          <p class="muted">
            {entrants.length > 0
              ? t('seedsAbout', { seeding: events(`seeding_${settings.seeding}`) })
              : events('nobodyYet')}
          </p>
        )}
        <ol class="desk-entrants">
          {entrants.map((entrant, n) => {
            const { id, name, seed, checkedIn } = entrant;
            return (
              <li key={id} data-entrant={id} data-checked-in={checkedIn}>
                <b>{open ? n + 1 : (seed ?? '–')}</b>
                <button type="button" data-action="entrant" onClick={() => onChoose(id)}>
                  <bdi>{name}</bdi> <small class="muted">{factsOf(entrant)}</small>
                </button>
                <Progress labels={labels} id={id} />
                {open && (
                  <>
                    <IconButton
                      action="move-up"
                      icon="soft"
                      label={t('moveUp', { name })}
                      onClick={() => desk.reseed(id, (at) => at - 1)}
                    />
                    <IconButton
                      action="move-down"
                      icon="soft"
                      label={t('moveDown', { name })}
                      onClick={() => desk.reseed(id, (at) => at + 1)}
                    />
                    <button
                      type="button"
                      class="toggle"
                      role="switch"
                      title={t('checkedIn', { name })}
                      aria-checked={checkedIn}
                      onClick={() => checkIn([id], !checkedIn)}
                    />
                  </>
                )}
              </li>
            );
          })}
        </ol>
      </section>
    </div>
  );
}

export function EntrantSheet({
  desk,
  labels,
  entrant,
  onClose,
}: DeskProps & { entrant: Entrant; onClose(): void }) {
  const { entrants, phase, codes } = labels.view;
  const { id, name } = entrant;
  const [typed, setTyped] = useDraft(`name.${id}`, name);
  const { rule, reasonBox } = useRuling(desk, `entrant.${id}`, onClose);
  const newName = tidyText(typed, MAX_NAME_LENGTH);
  const rename = () => newName && desk.act({ type: 'rename', entrant: id, name: newName });
  const code = codes.find((each) => each.entrant === id)?.code;
  const inBracket = phase === 'running' && entrant.seed !== null && !entrant.out;
  return (
    <Overlay>
      <Sheet class="entrant-sheet" title={name} onClose={onClose}>
        <div class="entry-line">
          <TextBox label={events('name')} value={typed} onInput={setTyped} onEnter={rename} />
          <Button action="rename" disabled={!newName || newName === name} onClick={rename}>
            {t('rename')}
          </Button>
        </div>
        {phase === 'signup' && (
          <Row label={t('seed')}>
            <NumberBox
              label={t('seed')}
              value={entrants.indexOf(entrant) + 1}
              range={[1, entrants.length]}
              onChange={(seed) => desk.reseed(id, () => seed - 1)}
            />
          </Row>
        )}
        {code && (
          <p>
            <strong class="desk-code" data-stat="code" data-value={code}>
              {code}
            </strong>
            <span class="muted">{t('codeAbout')}</span>
          </p>
        )}
        {inBracket && reasonBox}
        <div class="actions">
          <Button action="issue-code" onClick={() => desk.act({ type: 'issueCode', entrant: id })}>
            {t('issueCode')}
          </Button>
          {phase === 'signup' && (
            <Button action="remove" onClick={() => desk.press({ type: 'remove', entrant: id })}>
              {t('remove')}
            </Button>
          )}
          {inBracket && (
            <Button action="disqualify" onClick={() => rule({ type: 'disqualify', entrant: id })}>
              {t('disqualify')}
            </Button>
          )}
        </div>
      </Sheet>
    </Overlay>
  );
}
