import { copyText } from '../files.ts';
import { t } from '../text/online.ts';
import { Button } from '../widgets.tsx';
import { QrCode } from './qr-code.tsx';

interface InviteProps {
  code: string;
  link: string;
  watchLink: string;
  /** Where guests reach the server. Empty if they cannot, and null until that is known. */
  addresses: string[] | null;
}

export function Invite({ code, link, watchLink, addresses }: InviteProps) {
  return (
    <div class="invite">
      <QrCode text={link} label={t('qrCode')} />
      <div>
        <h2>{t('code')}</h2>
        <strong data-stat="room" data-value={code}>
          {code}
        </strong>
        {addresses?.map((address) => (
          <p key={address} data-stat="address" data-value={address}>
            {address.replace(/^http:\/\/|\/$/g, '')}
          </p>
        ))}
        {addresses?.length === 0 && <small class="muted">{t('localOnly')}</small>}
      </div>
      <div class="actions">
        <Button action="copy-link" onClick={() => copyText(link)}>
          {t('copyLink')}
        </Button>
        <Button action="copy-watch-link" onClick={() => copyText(watchLink)}>
          {t('copyWatchLink')}
        </Button>
      </div>
    </div>
  );
}
