import { useEffect, useState } from 'preact/hooks';
import {
  createEvent,
  EVENT_PAGES,
  EventClient,
  EventError,
  type EventList,
  type EventSettings,
  eventSettings,
  type ListedEvent,
  listEvents,
} from '../../net/events/index.ts';
import { useSessionState } from '../../shell/kept-state.ts';
import { OWN_SERVER } from '../../shell/own-server.ts';
import { go, goBack, type Route, redirect } from '../../shell/router.ts';
import type { Screen } from '../../shell/screen.ts';
import { Row, TextBox } from '../../ui/fields.tsx';
import { formatDate } from '../../ui/format.ts';
import { warn } from '../../ui/notices.tsx';
import { Button, Overlay, Sheet } from '../../ui/widgets.tsx';
import { t as online } from '../online/text.ts';
import { EventLogo, PhaseBadge } from './event-sheet.tsx';
import { EventSteps } from './event-steps.tsx';
import { faultText } from './fault-text.ts';
import { deskSecret, forgetDesk, keepDesk, keptDesks } from './kept-desks.ts';
import { EventRulesSheet, FormatPicture, SettingsForm } from './settings-form.tsx';
import { t } from './text.ts';

const REFRESH_MS = 3000;

type Shown = Pick<ListedEvent, 'key' | 'name' | 'format' | 'phase' | 'logo' | 'entrants'> &
  Partial<ListedEvent>;

const fetchList = () => listEvents(OWN_SERVER).catch(() => null);

/** The events whose desk this browser has, and which the server's list leaves out. */
async function fetchUnlisted(listed: readonly ListedEvent[]): Promise<Shown[]> {
  const missing = keptDesks().filter((key) => !listed.some((event) => event.key === key));
  const found = missing.map(async (key): Promise<Shown[]> => {
    try {
      const { settings, phase, logo, entrants } = await new EventClient(OWN_SERVER, key).refresh();
      return [{ key, name: settings.name, format: settings.format, phase, logo, entrants: entrants.length }];
    } catch (error) {
      if (error instanceof EventError && error.fault === 'noEvent') forgetDesk(key);
      return [];
    }
  });
  return (await Promise.all(found)).flat();
}

function EventRow({ event: { key, name, format, phase, logo, entrants, champion, date } }: { event: Shown }) {
  const secret = deskSecret(key);
  const facts = [
    t(`format_${format}`),
    t('players', { count: entrants }),
    date ? formatDate(date) : t('unlisted'),
  ];
  return (
    <li>
      <a href={`#/${EVENT_PAGES.page(key)}`} data-event={key}>
        {logo ? <EventLogo logo={logo} /> : <FormatPicture format={format} />}
        <span>
          <bdi>{name}</bdi>
          <small class="muted">{facts.join(' · ')}</small>
          {champion && (
            <small data-medal="1">
              {t('champion')} <bdi>{champion}</bdi>
            </small>
          )}
        </span>
        <PhaseBadge phase={phase} />
      </a>
      {secret && (
        <Button action="desk" onClick={() => go(EVENT_PAGES.desk(key, secret))}>
          {t('desk')}
        </Button>
      )}
    </li>
  );
}

function EventsSheet({ first }: { first: EventList | null }) {
  const [list, setList] = useState(first);
  const [unlisted, setUnlisted] = useState<Shown[]>([]);
  useEffect(() => {
    if (first) void fetchUnlisted(first.events).then(setUnlisted);
    const timer = setInterval(() => document.hidden || fetchList().then(setList), REFRESH_MS);
    return () => clearInterval(timer);
  }, [first]);
  const listed = list?.events ?? [];
  const events = [...unlisted.filter(({ key }) => !listed.some((event) => event.key === key)), ...listed];
  return (
    <Overlay>
      <Sheet class="events-menu" title={t('events')} onClose={() => go('')}>
        {!list && <p role="alert">{online('fault_unreachable')}</p>}
        {list && list.creators !== 'nobody' && (
          <Button action="new-event" primary onClick={() => go('events/new')}>
            {t('newEvent')}
          </Button>
        )}
        {list && events.length === 0 && (
          <p class="muted">{t(list.creators === 'nobody' ? 'creatorsNobody' : 'noEvents')}</p>
        )}
        {list && list.creators !== 'nobody' && events.length === 0 && <EventSteps />}
        {events.length > 0 && (
          <ul class="scrolls event-rows">
            {events.map((event) => (
              <EventRow key={event.key} event={event} />
            ))}
          </ul>
        )}
      </Sheet>
    </Overlay>
  );
}

function NewEventSheet({ needsKey }: { needsKey: boolean }) {
  const [settings, setSettings] = useSessionState('new-event', eventSettings());
  const [operatorKey, setOperatorKey] = useState('');
  const [editsRules, setEditsRules] = useState(false);
  const [sending, setSending] = useState(false);
  const onChange = (change: Partial<EventSettings>) => setSettings({ ...settings, ...change });
  const create = async () => {
    setSending(true);
    try {
      const { key, desk } = await createEvent(OWN_SERVER, settings, operatorKey.trim() || undefined);
      keepDesk(key, desk);
      // Back from the desk must not lead to a form that would make a second event.
      redirect(EVENT_PAGES.desk(key, desk));
    } catch (error) {
      setSending(false);
      warn(faultText(error));
    }
  };
  return (
    <>
      <Overlay>
        <Sheet class="new-event" title={t('newEvent')} onClose={() => goBack('events')}>
          <div class="scrolls">
            <SettingsForm
              settings={settings}
              onChange={onChange}
              started={false}
              isNew
              onOpenRules={() => setEditsRules(true)}
            />
            {needsKey && (
              <Row label={t('operatorKey')}>
                <TextBox
                  label={t('operatorKey')}
                  concealed
                  value={operatorKey}
                  onInput={setOperatorKey}
                  onEnter={create}
                />
              </Row>
            )}
          </div>
          <Button action="create-event" primary onClick={() => sending || create()}>
            {t('create')}
          </Button>
        </Sheet>
      </Overlay>
      {editsRules && (
        <EventRulesSheet settings={settings} onChange={onChange} onClose={() => setEditsRules(false)} />
      )}
    </>
  );
}

/** `#/events` lists the server's events, and `#/events/new` creates one. */
export async function eventsScreen({ argument }: Route): Promise<Screen> {
  const list = await fetchList();
  if (argument === 'new' && list && list.creators !== 'nobody')
    return () => <NewEventSheet needsKey={list.creators === 'operator'} />;
  return () => <EventsSheet first={list} />;
}
