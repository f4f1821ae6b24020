import { useState } from 'preact/hooks';
import { EVENT_PAGES, MOVE_CODE_LASTS_MS, type PlayerView } from '../../../net/events/index.ts';
import { t as common } from '../../../ui/text/common.ts';
import { Button, Overlay, Sheet } from '../../../ui/widgets.tsx';
import { useAddresses } from '../../online/addresses.ts';
import type { Attendance } from './attendance.ts';
import { t } from './text.ts';
import { useRequest } from './use-request.ts';

type Props = { attendance: Attendance; view: PlayerView };

function MoveSheet({
  view: { key, code },
  refusal,
  onClose,
}: {
  view: PlayerView;
  refusal: string | null;
  onClose(): void;
}) {
  const { server } = useAddresses();
  return (
    <Overlay>
      <Sheet class="player-sheet" title={t('moveTitle')} onClose={onClose}>
        <p>{t('moveHow')}</p>
        <p class="move-link">{`${server}#/${EVENT_PAGES.join(key)}`.replace(/^https?:\/\//, '')}</p>
        <p class="move-code" data-stat="move-code" data-value={code?.code}>
          {code?.code ?? '······'}
        </p>
        {refusal ? (
          <p role="alert">{refusal}</p>
        ) : (
          <p class="muted">{t('moveLasts', { minutes: MOVE_CODE_LASTS_MS / 60_000 })}</p>
        )}
      </Sheet>
    </Overlay>
  );
}

/** The buttons that a player seldom needs, with the sheets that they open. */
export function usePlaceOptions({ attendance, view }: Props) {
  const [open, setOpen] = useState<'move' | 'withdraw' | null>(null);
  const { send, refusal } = useRequest(attendance);
  const close = () => setOpen(null);
  const takesPart = view.phase === 'signup' || view.standing?.playing;
  const askForCode = () => {
    send({ type: 'askForCode' });
    setOpen('move');
  };
  const buttons = (
    <div class="actions seldom">
      {takesPart && (
        <Button action="ask-for-code" onClick={askForCode}>
          {t('moveTitle')}
        </Button>
      )}
      <Button action="another-player" onClick={() => attendance.become(null)}>
        {t('anotherPlayer')}
      </Button>
      {takesPart && (
        <Button action="withdraw" onClick={() => setOpen('withdraw')}>
          {t('withdraw')}
        </Button>
      )}
    </div>
  );
  const withdrawSheet = takesPart && (
    <Overlay>
      <Sheet class="pause" title={t('withdrawQuestion')}>
        <p class="muted">{t(view.phase === 'signup' ? 'withdrawEarly' : 'withdrawLate')}</p>
        {refusal && <p role="alert">{refusal}</p>}
        <div class="actions">
          <Button action="stay" primary back onClick={close}>
            {common('back')}
          </Button>
          <Button action="confirm-withdraw" onClick={() => send({ type: 'withdraw' })}>
            {t('withdraw')}
          </Button>
        </div>
      </Sheet>
    </Overlay>
  );
  const sheet =
    open === 'move' ? <MoveSheet view={view} refusal={refusal} onClose={close} /> : open && withdrawSheet;
  return { buttons, sheet };
}
