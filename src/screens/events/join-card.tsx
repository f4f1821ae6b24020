import { EVENT_PAGES } from '../../net/events/index.ts';
import { OWN_SERVER } from '../online/entry.ts';
import { QrCode } from '../online/qr-code.tsx';
import { t } from './text.ts';

/** `server` is where guests reach it. */
export function JoinCard({ eventKey, server = OWN_SERVER }: { eventKey: string; server?: string }) {
  const link = `${server}#/${EVENT_PAGES.join(eventKey)}`;
  return (
    <figure class="join-card">
      <QrCode text={link} label={t('scanToJoin')} />
      <figcaption>
        <b>{t('scanToJoin')}</b>
        <span data-stat="join" data-value={link}>
          {link.replace(/^https?:\/\//, '')}
        </span>
      </figcaption>
    </figure>
  );
}
