import './events.css';
import type { ComponentChildren } from 'preact';
import type { EventError, EventHeader, EventPhase } from '../../net/events/index.ts';
import { OWN_SERVER } from '../../shell/own-server.ts';
import { go } from '../../shell/router.ts';
import { t as common } from '../../ui/text/common.ts';
import { Overlay, Sheet } from '../../ui/widgets.tsx';
import { faultText } from './fault-text.ts';
import type { FollowedEvent } from './followed-event.ts';
import { t } from './text.ts';

export function EventLogo({ logo }: Pick<EventHeader, 'logo'>) {
  return logo ? <img class="event-logo" src={new URL(logo, OWN_SERVER).href} alt="" /> : null;
}

export function PhaseBadge({ phase, held }: { phase: EventPhase; held?: boolean }) {
  return (
    <span class="badge" data-event-phase={held ? 'held' : phase}>
      {held ? t('status_held') : t(`phase_${phase}`)}
    </span>
  );
}

/** Stands in for an event's page until the first view has come. */
export function AwaitedEvent({ event }: { event: Pick<FollowedEvent, 'error'> }) {
  const error = event.error.value;
  return (
    <Overlay>
      <Sheet title={t('events')} onClose={() => go('events')}>
        {error ? <p role="alert">{faultText(error)}</p> : <p class="muted">{common('loading')}</p>}
      </Sheet>
    </Overlay>
  );
}

interface EventHeadProps {
  header: EventHeader;
  error: EventError | null;
  /** A line about the event, after its format and rules. */
  facts?: string[];
  buttons?: ComponentChildren;
}

/** What stands under the event's name on each of its pages. */
export function EventHead({ header, error, facts = [], buttons }: EventHeadProps) {
  const { format, rules } = header.settings;
  return (
    <>
      <div class="event-head">
        <EventLogo logo={header.logo} />
        <PhaseBadge phase={header.phase} held={header.held && header.phase === 'running'} />
        <p class="muted">{[t(`format_${format}`), common(rules.name), ...facts].join(' · ')}</p>
        {buttons && <div class="actions">{buttons}</div>}
      </div>
      {error && (
        <p class="event-alert" role="alert">
          {error.isTemporary ? t('reconnecting') : faultText(error)}
        </p>
      )}
    </>
  );
}

interface EventSheetProps extends Required<Omit<EventHeadProps, 'error'>> {
  event: Pick<FollowedEvent, 'error'>;
  children: ComponentChildren;
}

/** The frame of the public page and of the desk. */
export function EventSheet({ event, facts, children, ...head }: EventSheetProps) {
  const { name, firstTo } = head.header.settings;
  return (
    <Overlay>
      <Sheet class="event-sheet" title={name} onClose={() => go('events')}>
        <EventHead {...head} error={event.error.value} facts={[t('firstTo', { firstTo }), ...facts]} />
        {children}
      </Sheet>
    </Overlay>
  );
}
