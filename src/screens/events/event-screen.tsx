import { useState } from 'preact/hooks';
import { EVENT_PAGES, EventClient, type EventMatch, type EventView } from '../../net/events/index.ts';
import { useOption, useTab } from '../../shell/kept-state.ts';
import { OWN_SERVER } from '../../shell/own-server.ts';
import { go } from '../../shell/router.ts';
import type { ScreenProps } from '../../shell/screen.ts';
import { Button, Tabs } from '../../ui/widgets.tsx';
import { useAddresses } from '../online/addresses.ts';
import { keyOf } from '../online/route-key.ts';
import { BracketPane } from './bracket/bracket.tsx';
import { AwaitedEvent, EventSheet } from './event-sheet.tsx';
import { useFollowedEvent } from './followed-event.ts';
import { JoinCard } from './join-card.tsx';
import { deskSecret } from './kept-desks.ts';
import type { Labels } from './labels.ts';
import { MatchList } from './match-list.tsx';
import { MatchSheet } from './match-sheet.tsx';
import { keptPlaces } from './player/kept-places.ts';
import { SignUps } from './sign-ups.tsx';
import { Standings } from './standings.tsx';
import { t } from './text.ts';

const TABS = ['bracket', 'matches', 'standings'] as const;
const EXPORTS = [
  ['standings', 'csv', 'standings'],
  ['matches', 'csv', 'matches'],
  ['json', 'json', 'standings'],
] as const;

function SignUpPane({ view }: { view: EventView }) {
  const { server } = useAddresses();
  return (
    <div class="scrolls event-signup">
      <JoinCard event={view} server={server} />
      <section>
        <SignUps entrants={view.entrants} />
      </section>
    </div>
  );
}

function Medals({ view: { standings } }: { view: EventView }) {
  return (
    <ol class="event-medals">
      {standings
        .filter(({ rank }) => rank <= 3)
        .slice(0, 4)
        .map(({ entrant, rank, name }) => (
          <li key={entrant} data-medal={rank}>
            <b>{rank}</b>
            <bdi>{name}</bdi>
          </li>
        ))}
    </ol>
  );
}

function Results({
  labels,
  client,
  onChoose,
}: {
  labels: Labels;
  client: EventClient;
  onChoose(match: EventMatch): void;
}) {
  const [tab, setTab] = useTab(TABS);
  return (
    <>
      {labels.view.phase === 'finished' && <Medals view={labels.view} />}
      <Tabs tabs={TABS} current={tab} nameOf={(name) => t(`tab_${name}`)} onChange={setTab} />
      {tab === 'bracket' && <BracketPane labels={labels} onChoose={onChoose} />}
      {tab === 'matches' && <MatchList labels={labels} onChoose={onChoose} />}
      {tab === 'standings' && (
        <div class="scrolls event-column narrow">
          <div class="actions">
            {EXPORTS.map(([name, format, table]) => (
              <a
                key={name}
                class="button"
                data-action={`export-${name}`}
                data-once
                href={client.resultsUrl(format, table)}
                download
              >
                {t(`export_${name}`)}
              </a>
            ))}
          </div>
          <Standings labels={labels} />
        </div>
      )}
    </>
  );
}

/** `#/event/KEY`, the public page. */
export function EventScreen({ route }: ScreenProps) {
  const [client] = useState(() => new EventClient(OWN_SERVER, keyOf(route)));
  const event = useFollowedEvent(client);
  const [chosen, setChosen] = useOption('match');
  const labels = event.labels.value;
  if (!labels) return <AwaitedEvent event={event} />;
  const { view } = labels;
  const { key, phase, settings, standings } = view;
  const match = labels.match(chosen);
  const secret = deskSecret(key);
  const facts = phase === 'signup' ? [] : [t('players', { count: standings.length })];
  if (phase === 'running' && settings.delay > 0) facts.push(t('delayed', { seconds: settings.delay }));
  const buttons = (
    <>
      {phase !== 'finished' && (
        <Button action="join" primary={phase === 'signup'} onClick={() => go(EVENT_PAGES.join(key))}>
          {t(phase === 'signup' && keptPlaces(key).length === 0 ? 'join' : 'myMatch')}
        </Button>
      )}
      <Button action="watch" onClick={() => go(EVENT_PAGES.watch(key))}>
        {t('watch')}
      </Button>
      {secret && (
        <Button action="desk" onClick={() => go(EVENT_PAGES.desk(key, secret))}>
          {t('desk')}
        </Button>
      )}
    </>
  );
  return (
    <>
      <EventSheet header={view} event={event} facts={facts} buttons={buttons}>
        {phase === 'signup' ? (
          <SignUpPane view={view} />
        ) : (
          <Results labels={labels} client={client} onChoose={({ id }) => setChosen(id)} />
        )}
      </EventSheet>
      {match && <MatchSheet labels={labels} match={match} onClose={() => setChosen(null)} />}
    </>
  );
}
