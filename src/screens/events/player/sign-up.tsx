import { useState } from 'preact/hooks';
import { EVENT_PAGES, EventClient, type EventView } from '../../../net/events/index.ts';
import { MAX_NAME_LENGTH, tidyText } from '../../../net/index.ts';
import { identity } from '../../../shell/identity.ts';
import { OWN_SERVER } from '../../../shell/own-server.ts';
import { go } from '../../../shell/router.ts';
import { useDraft } from '../../../shell/use-draft.ts';
import { TextBox } from '../../../ui/fields.tsx';
import { Button } from '../../../ui/widgets.tsx';
import { t as online } from '../../online/text.ts';
import { AwaitedEvent } from '../event-sheet.tsx';
import { useFollowedEvent } from '../followed-event.ts';
import { t as events } from '../text.ts';
import type { Attendance } from './attendance.ts';
import { keptPlaces } from './kept-places.ts';
import { PlayerSheet } from './player-sheet.tsx';
import { t } from './text.ts';
import { useRequest } from './use-request.ts';

const MAX_NAMES_OFFERED = 16;

/** The names on the desk's list that nobody has taken yet, narrowed down by what is typed. */
function freeNames({ entrants, phase }: EventView, typed: string): string[] {
  const free = entrants.filter(({ claimed, seed }) => !claimed && (phase === 'signup' || seed !== null));
  const fitting = free.filter(({ name }) => name.toLowerCase().includes(typed.toLowerCase()));
  return fitting.map(({ name }) => name);
}

function NameForm({ attendance, view }: { attendance: Attendance; view: EventView }) {
  const isOpen = view.phase === 'signup' && view.settings.openSignUp;
  const [typed, setTyped] = useDraft('name', '');
  const { send, refusal } = useRequest(attendance);
  const player = identity();
  const wanted = tidyText(typed, MAX_NAME_LENGTH);
  const suggested = isOpen && !view.entrants.some(({ name }) => name === player.name) ? player.name : '';
  const signUp = (name: string) => name && send({ type: 'signUp', name, secret: player.secret });
  if (!isOpen && freeNames(view, '').length === 0)
    return (
      <p>{t(view.phase === 'signup' ? 'listIsTaken' : view.phase === 'running' ? 'signUpOver' : 'isOver')}</p>
    );
  const offered = freeNames(view, wanted);
  return (
    <>
      <h2>{online('yourName')}</h2>
      <div class="entry-row">
        <TextBox
          label={online('yourName')}
          placeholder={suggested || online('yourName')}
          value={typed}
          onInput={setTyped}
          onEnter={() => signUp(wanted || suggested)}
        />
        <Button
          action="sign-up"
          primary
          disabled={!wanted && !suggested}
          onClick={() => signUp(wanted || suggested)}
        >
          {events('join')}
        </Button>
      </div>
      {refusal && <p role="alert">{refusal}</p>}
      {offered.length > 0 && (
        <section>
          <h2>{t('onTheList')}</h2>
          <div class="actions">
            {offered.slice(0, MAX_NAMES_OFFERED).map((name) => (
              <Button key={name} action="take-name" onClick={() => signUp(name)}>
                <bdi>{name}</bdi>
              </Button>
            ))}
          </div>
          {offered.length > MAX_NAMES_OFFERED && (
            <p class="muted">{t('moreOnTheList', { count: offered.length - MAX_NAMES_OFFERED })}</p>
          )}
        </section>
      )}
    </>
  );
}

function CodeForm({ attendance }: { attendance: Attendance }) {
  const [code, setCode] = useDraft('code', '');
  const { send, refusal } = useRequest(attendance);
  const move = () =>
    code.trim() && send({ type: 'move', code: code.slice(0, 32), secret: identity().secret });
  return (
    <section>
      <h2>{t('fromElsewhere')}</h2>
      <div class="entry-row">
        <TextBox label={t('code')} placeholder={t('code')} value={code} onInput={setCode} onEnter={move} />
        <Button action="move" disabled={!code.trim()} onClick={move}>
          {t('playHere')}
        </Button>
      </div>
      {refusal && <p role="alert">{refusal}</p>}
    </section>
  );
}

/** What the event's link opens for somebody who holds no place in it. */
export function SignUp({ attendance }: { attendance: Attendance }) {
  const [client] = useState(() => new EventClient(OWN_SERVER, attendance.key));
  const event = useFollowedEvent(client);
  const view = event.labels.value?.view;
  if (!view) return <AwaitedEvent event={event} />;
  const kept = keptPlaces(attendance.key);
  return (
    <PlayerSheet header={view} error={event.error.value}>
      <div class="scrolls event-column">
        {attendance.place.value === 'lost' && (
          <p class="event-alert" role="status">
            {t('placeLost')}
          </p>
        )}
        <NameForm attendance={attendance} view={view} />
        {view.phase !== 'finished' && <CodeForm attendance={attendance} />}
        <div class="actions">
          {kept.map(({ token, name }) => (
            <Button key={token} action="continue-as" onClick={() => attendance.become(token)}>
              {t('continueAs', { name })}
            </Button>
          ))}
          <Button action="bracket" onClick={() => go(EVENT_PAGES.page(view.key))}>
            {events(view.phase === 'signup' ? 'tab_players' : 'tab_bracket')}
          </Button>
        </div>
      </div>
    </PlayerSheet>
  );
}
