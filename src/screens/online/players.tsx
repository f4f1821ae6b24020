import { MAX_PLAYERS } from '../../game/index.ts';
import { playersOf, type RoomState } from '../../net/index.ts';
import { Choice, Row, Toggle } from '../../ui/fields.tsx';
import { t as common } from '../../ui/text/common.ts';
import { Button, Overlay, Sheet } from '../../ui/widgets.tsx';
import { Members } from './members.tsx';
import type { RoomSession } from './room-session.ts';
import { t } from './text.ts';

type Props = { session: RoomSession };

const SIZES = [2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 24, 32, 48, 64, MAX_PLAYERS];

export function playersHeading(state: RoomState): string {
  return t('players', { count: playersOf(state).length, most: state.size });
}

/** Who can come in. Unlike the match's settings, the host can change this during a round. */
export function AccessRows({ session }: Props) {
  const { client } = session;
  if (!client.state) return null;
  const { size, locked } = client.state;
  if (!session.hosting) return locked ? <Row label={t('locked')}>{common('on')}</Row> : null;
  return (
    <>
      <Choice
        label={t('size')}
        value={size}
        choices={SIZES}
        nameOf={String}
        onChange={(size) => client.request({ type: 'size', size })}
      />
      <Toggle
        label={t('locked')}
        value={locked}
        onChange={(locked) => client.request({ type: 'lock', locked })}
      />
    </>
  );
}

/** One button that changes its job, so that the focus stays on it. */
export function SitOutButton({ session }: Props) {
  const { client } = session;
  const { self } = client;
  if (!self) return null;
  const sittingOut = !self.sittingOut;
  return (
    <Button
      action={sittingOut ? 'sit-out' : 'take-seat'}
      onClick={() => client.request({ type: 'sitOut', member: self.id, sittingOut })}
    >
      {t(sittingOut ? (session.hosting ? 'sitOutAsHost' : 'sitOut') : 'takeSeat')}
    </Button>
  );
}

/** The members while the lobby is out of sight. */
export function PlayersSheet({ session }: Props) {
  const { state } = session.client;
  const close = () => {
    session.playersOpen.value = false;
  };
  if (!state) return null;
  return (
    <Overlay>
      <Sheet class="players-sheet" title={playersHeading(state)} onClose={close}>
        <Members session={session} />
        <div>
          <AccessRows session={session} />
        </div>
        <div class="actions">
          <SitOutButton session={session} />
        </div>
      </Sheet>
    </Overlay>
  );
}
