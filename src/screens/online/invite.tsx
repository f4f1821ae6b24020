import { copyText } from '../../ui/files.ts';
import { Button } from '../../ui/widgets.tsx';
import { QrCode } from './qr-code.tsx';
import { t } from './text.ts';

interface InviteProps {
  /** Null in streamer mode, which leaves only the buttons. */
  code: string | null;
  link: string;
  watchLink: string;
  /** Where guests reach the server. Empty if they cannot, and null until that is known. */
  addresses: string[] | null;
  /** Puts the next address first, which is the one in the links and the QR code. */
  onNextAddress(): void;
}

export function Invite({ code, link, watchLink, addresses, onNextAddress }: InviteProps) {
  return (
    <div class="invite">
      {code && <QrCode text={link} label={t('qrCode')} />}
      <div>
        <h2>{t('code')}</h2>
        {code ? (
          <strong data-stat="room" data-value={code}>
            {code}
          </strong>
        ) : (
          <p>{t('codeHidden')}</p>
        )}
        {code &&
          addresses?.map((address) => (
            <p key={address} data-stat="address" data-value={address}>
              {address.replace(/^http:\/\/|\/$/g, '')}
            </p>
          ))}
        {addresses?.length === 0 && <small class="muted">{t('localOnly')}</small>}
      </div>
      <div class="actions">
        <Button action="copy-link" onClick={() => copyText(link, { secret: code === null })}>
          {t('copyLink')}
        </Button>
        <Button action="copy-watch-link" onClick={() => copyText(watchLink)}>
          {t('copyWatchLink')}
        </Button>
        {code && addresses && addresses.length > 1 && (
          <Button action="next-address" onClick={onNextAddress}>
            {t('nextAddress')}
          </Button>
        )}
      </div>
    </div>
  );
}
