import '../online/online.css';
import { useState } from 'preact/hooks';
import { SOLO_MODES, type SoloMode } from '../../game/index.ts';
import { PERIODS, type Period, SETTLING_OPPONENTS } from '../../net/index.ts';
import { playerName } from '../../shell/identity.ts';
import { go, replacePath } from '../../shell/router.ts';
import type { ScreenProps } from '../../shell/screen.ts';
import { Stepper } from '../../ui/fields.tsx';
import { t as common } from '../../ui/text/common.ts';
import { Button, Overlay, Sheet, Tabs } from '../../ui/widgets.tsx';
import { Paged } from './paged.tsx';
import { PlayerPage } from './player-page.tsx';
import { MatchTable, RatingTable, RunTable } from './tables.tsx';
import { t } from './text.ts';

const TABS = [...SOLO_MODES, 'ratings', 'matches', 'player'] as const;
type Tab = (typeof TABS)[number];

const isMode = (tab: Tab): tab is SoloMode => SOLO_MODES.some((mode) => mode === tab);
const nameOf = (tab: Tab) => (isMode(tab) ? common(tab) : t(tab));
const watch = (id: string) => go(`replay?entry=${id}`);

/** Coming back from a replay or a run shows the same board. */
let lastPeriod: Period = 'all';

function ModePage({ mode }: { mode: SoloMode }) {
  const [period, setPeriod] = useState(lastPeriod);
  lastPeriod = period;
  const race = (id: string) => go(`ranked/${mode}?race=${id}`);
  return (
    <>
      <div class="actions board-head">
        <Button action="play-ranked" primary onClick={() => go(`ranked/${mode}`)}>
          {t('playAs', { name: playerName() })}
        </Button>
        <Stepper
          inline
          label={t('period')}
          value={period}
          choices={PERIODS}
          nameOf={t}
          onChange={setPeriod}
        />
      </div>
      <Paged key={period} load={(server, page) => server.runs(mode, period, page)} empty={t('noRuns')}>
        {(rows, own) => <RunTable mode={mode} rows={rows} own={own} onWatch={watch} onRace={race} />}
      </Paged>
    </>
  );
}

function RatingsPage() {
  return (
    <>
      <div class="actions board-head">
        <Button action="play-rated" primary onClick={() => go('queue')}>
          {t('playRated')}
        </Button>
        <small class="muted">{t('provisionalHelp', { count: SETTLING_OPPONENTS })}</small>
      </div>
      <Paged load={(server, page) => server.ratings(page)} empty={t('noRatings')}>
        {(rows, own) => <RatingTable rows={rows} own={own} />}
      </Paged>
    </>
  );
}

function TabPage({ tab }: { tab: Tab }) {
  if (isMode(tab)) return <ModePage mode={tab} />;
  if (tab === 'player') return <PlayerPage />;
  if (tab === 'ratings') return <RatingsPage />;
  return (
    <Paged load={(server, page) => server.matches(page)} empty={t('noMatches')}>
      {(rows) => <MatchTable rows={rows} onWatch={watch} />}
    </Paged>
  );
}

/** `#/leaderboards/TAB`. */
export function LeaderboardsScreen({ route }: ScreenProps) {
  const [tab, setTab] = useState(TABS.find((tab) => tab === route.argument) ?? TABS[0]);
  const open = (tab: Tab) => {
    setTab(tab);
    replacePath(`leaderboards/${tab}`);
  };
  return (
    <Overlay>
      <Sheet class="records leaderboards" title={common('leaderboards')} onClose={() => go('')}>
        <Tabs tabs={TABS} current={tab} nameOf={nameOf} onChange={open} />
        <div class="scrolls" role="tabpanel" aria-label={nameOf(tab)}>
          <TabPage key={tab} tab={tab} />
        </div>
      </Sheet>
    </Overlay>
  );
}
