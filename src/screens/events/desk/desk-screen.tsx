import './desk.css';
import { useEffect, useState } from 'preact/hooks';
import {
  countCheckedIn,
  DeskClient,
  type DeskView,
  EVENT_PAGES,
  type EventMatch,
  MIN_ENTRANTS,
} from '../../../net/events/index.ts';
import { useTab } from '../../../shell/kept-state.ts';
import { OWN_SERVER } from '../../../shell/own-server.ts';
import { go } from '../../../shell/router.ts';
import type { ScreenProps } from '../../../shell/screen.ts';
import { useDraft } from '../../../shell/use-draft.ts';
import { DOUBLE_PRESS_MS } from '../../../ui/double-click.ts';
import { t as common } from '../../../ui/text/common.ts';
import { Button, Overlay, Sheet, Tabs } from '../../../ui/widgets.tsx';
import { BracketPane } from '../bracket/bracket.tsx';
import { AwaitedEvent, EventSheet } from '../event-sheet.tsx';
import { keepDesk } from '../kept-desks.ts';
import { MatchList } from '../match-list.tsx';
import { MatchSheet } from '../match-sheet.tsx';
import { EventRulesSheet, SettingsForm } from '../settings-form.tsx';
import { t as events } from '../text.ts';
import { Desk, type DeskProps } from './desk.ts';
import { EntrantSheet, Entrants } from './entrants.tsx';
import { Links } from './links.tsx';
import { LiveMatches } from './live-matches.tsx';
import { LogoRow } from './logo-row.tsx';
import { MatchRulings } from './match-rulings.tsx';
import { NamesSheet } from './names-sheet.tsx';
import { Record, UndoSheet } from './record.tsx';
import { t } from './text.ts';

const TABS = {
  signup: ['players', 'settings', 'links', 'record'],
  running: ['live', 'bracket', 'matches', 'players', 'record', 'settings', 'links'],
  finished: ['bracket', 'matches', 'players', 'record', 'settings', 'links'],
} as const;

/** The sheet that lies over the desk. */
interface Opened {
  sheet?: 'names' | 'rules' | 'start';
  match?: string;
  entrant?: number;
  ruling?: number;
}

function StartSheet({
  labels: { view },
  onStart,
  onClose,
}: DeskProps & { onStart(): void; onClose(): void }) {
  const absent = view.entrants.filter(({ checkedIn }) => !checkedIn).map(({ name }) => name);
  return (
    <Overlay>
      <Sheet title={t('startTitle')} onClose={onClose} guardMs={DOUBLE_PRESS_MS}>
        <p>{t('startAbout', { count: view.entrants.length - absent.length })}</p>
        {absent.length > 0 && <p class="scrolls event-alert">{t('leftOut', { names: absent.join(', ') })}</p>}
        <Button action="confirm-start" primary onClick={onStart}>
          {common('start')}
        </Button>
      </Sheet>
    </Overlay>
  );
}

function DeskButtons({ desk, labels: { view }, onStart }: DeskProps & { onStart(): void }) {
  const count = countCheckedIn(view.entrants);
  const type = view.held ? 'release' : 'hold';
  return (
    <>
      {view.phase === 'signup' && (
        <Button action="start" primary disabled={count < MIN_ENTRANTS} onClick={onStart}>
          {t('start', { count })}
        </Button>
      )}
      {view.phase === 'running' && (
        <Button
          action={`${type}-event`}
          primary={view.held}
          onClick={() => desk.press({ type, match: null })}
        >
          {t(`${type}Event`)}
        </Button>
      )}
      <Button action="public-page" onClick={() => go(EVENT_PAGES.page(view.key))}>
        {t('publicPage')}
      </Button>
    </>
  );
}

function progressOf({ phase, entrants, matches }: DeskView): string {
  if (phase === 'signup')
    return events('checkedInCount', { count: countCheckedIn(entrants), total: entrants.length });
  return t('decided', {
    count: matches.filter(({ status }) => status === 'done').length,
    total: matches.length,
  });
}

function DeskPage(props: DeskProps) {
  const { desk, labels } = props;
  const { view } = labels;
  const [tab, setTab] = useTab(TABS[view.phase]);
  const [opened, open] = useDraft<Opened>('sheet', {});
  const close = () => open({});
  const match = labels.match(opened.match);
  const entrant = labels.entrant(opened.entrant ?? null);
  const ruling = view.rulings.find(({ id }) => id === opened.ruling);
  const start = () => {
    close();
    void desk.act({ type: 'start' }).then((started) => started && setTab('live'));
  };
  const matchProps = { labels, onChoose: ({ id }: EventMatch) => open({ match: id }) };
  const settings = {
    settings: { ...view.settings, ...desk.unsentSettings.value },
    onChange: desk.changeSettings.bind(desk),
  };
  useEffect(() => keepDesk(view.key, desk.client.secret), [view.key, desk]);
  return (
    <>
      <EventSheet
        header={view}
        event={desk.event}
        facts={[progressOf(view)]}
        buttons={<DeskButtons {...props} onStart={() => open({ sheet: 'start' })} />}
      >
        <Tabs
          tabs={TABS[view.phase]}
          current={tab}
          nameOf={(name) => events(`tab_${name}`)}
          onChange={setTab}
        />
        {tab === 'live' && <LiveMatches desk={desk} {...matchProps} />}
        {tab === 'bracket' && <BracketPane {...matchProps} />}
        {tab === 'matches' && <MatchList {...matchProps} />}
        {tab === 'players' && (
          <Entrants
            {...props}
            onChoose={(id) => open({ entrant: id })}
            onAddNames={() => open({ sheet: 'names' })}
          />
        )}
        {tab === 'record' && <Record {...props} onUndo={(id) => open({ ruling: id })} />}
        {tab === 'links' && <Links {...props} />}
        {tab === 'settings' && (
          <div class="scrolls event-column narrow">
            <LogoRow {...props} />
            <SettingsForm
              {...settings}
              started={view.phase !== 'signup'}
              onOpenRules={() => open({ sheet: 'rules' })}
            />
          </div>
        )}
      </EventSheet>
      {match && (
        <MatchSheet labels={labels} match={match} onClose={close}>
          <MatchRulings {...props} match={match} onRuled={close} />
        </MatchSheet>
      )}
      {ruling && <UndoSheet {...props} ruling={ruling} onClose={close} />}
      {entrant && <EntrantSheet {...props} entrant={entrant} onClose={close} />}
      {opened.sheet === 'names' && <NamesSheet {...props} onClose={close} />}
      {opened.sheet === 'rules' && <EventRulesSheet {...settings} onClose={close} />}
      {opened.sheet === 'start' && view.phase === 'signup' && (
        <StartSheet {...props} onStart={start} onClose={close} />
      )}
    </>
  );
}

/** `#/desk/KEY/SECRET` */
export function DeskScreen({ route }: ScreenProps) {
  const [desk] = useState(() => {
    // The secret goes into a header, which takes only plain letters.
    const [key, secret = ''] = route.argument.split('/').map((part) => part.replace(/[^\w-]/g, ''));
    return new Desk(new DeskClient(OWN_SERVER, key, secret));
  });
  useEffect(() => desk.event.start(), [desk]);
  const labels = desk.event.labels.value;
  return labels ? <DeskPage desk={desk} labels={labels} /> : <AwaitedEvent event={desk.event} />;
}
