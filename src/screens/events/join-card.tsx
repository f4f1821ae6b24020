import { EVENT_PAGES, type EventHeader } from '../../net/events/index.ts';
import { QrCode } from '../online/qr-code.tsx';
import { t } from './text.ts';

/** The QR code and the link of an event's sign-up. `server` is the address at which guests reach the server. */
export function JoinCard({ event, server }: { event: EventHeader; server: string }) {
  const link = `${server}#/${EVENT_PAGES.join(event.key)}`;
  const label = t(event.phase === 'signup' ? 'scanToJoin' : 'scanToPlay');
  return (
    <figure class="join-card">
      <QrCode text={link} label={label} />
      <figcaption>
        <b>{label}</b>
        <span data-stat="join" data-value={link}>
          {link.replace(/^https?:\/\//, '')}
        </span>
      </figcaption>
    </figure>
  );
}
