import './events.css';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { EventHeader, EventPhase } from '../../net/events/index.ts';
import { go, route } from '../../shell/router.ts';
import { t as common } from '../../ui/text/common.ts';
import { Overlay, Sheet } from '../../ui/widgets.tsx';
import { OWN_SERVER } from '../online/entry.ts';
import type { FollowedEvent } from './followed-event.ts';
import { faultText } from './labels.ts';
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

/** The chosen one of `tabs`. It is kept in the address, so that a reload or Back from a replay returns to it. */
export function useTab<Tab extends string>(tabs: readonly Tab[]): [Tab, (tab: Tab) => void] {
  const [chosen, setChosen] = useState(route.peek().query.get('tab'));
  const choose = (tab: Tab) => {
    const [path, search] = location.hash.split('?');
    const query = new URLSearchParams(search);
    query.set('tab', tab);
    history.replaceState(history.state, '', `${path}?${query}`);
    setChosen(tab);
  };
  return [tabs.find((tab) => tab === chosen) ?? tabs[0], choose];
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

interface EventSheetProps {
  header: EventHeader;
  event: Pick<FollowedEvent, 'error'>;
  /** A line about the event, after its format. */
  facts: string[];
  buttons: ComponentChildren;
  children: ComponentChildren;
}

/** The frame of the public page and of the desk. */
export function EventSheet({ header, event, facts, buttons, children }: EventSheetProps) {
  const { name, format, rules, firstTo } = header.settings;
  const error = event.error.value;
  return (
    <Overlay>
      <Sheet class="event-sheet" title={name} onClose={() => go('events')}>
        <div class="event-head">
          <EventLogo logo={header.logo} />
          <PhaseBadge phase={header.phase} held={header.held && header.phase === 'running'} />
          <p class="muted">
            {[t(`format_${format}`), common(rules.name), t('firstTo', { firstTo }), ...facts].join(' · ')}
          </p>
          <div class="actions">{buttons}</div>
        </div>
        {error && (
          <p class="event-alert" role="alert">
            {error.isPassing ? t('reconnecting') : faultText(error)}
          </p>
        )}
        {children}
      </Sheet>
    </Overlay>
  );
}
