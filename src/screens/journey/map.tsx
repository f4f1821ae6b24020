import './journey.css';
import { DIFFICULTIES } from '../../game/index.ts';
import { STAGES } from '../../game/rules/stages.ts';
import { t as journey } from '../../play/journey/text.ts';
import { WorldBadge } from '../../play/journey/world-badge.tsx';
import { worldName } from '../../play/world-name.ts';
import { go } from '../../shell/router.ts';
import { t as common } from '../../ui/text/common.ts';
import { Button, Overlay, Sheet, Tabs } from '../../ui/widgets.tsx';
import { addressOf } from './addresses.ts';
import type { Progress } from './progress.ts';
import { t } from './text.ts';

type Point = [x: number, y: number];

/** The worlds' places, in percent of the map, on a road that turns back at the end of each row. */
function placesIn(columns: number): Point[] {
  const rows = Math.ceil(STAGES.length / columns);
  return STAGES.map((_, n) => {
    const row = Math.floor(n / columns);
    const column = row % 2 ? columns - 1 - (n % columns) : n % columns;
    return [6 + ((column + 0.5) * 88) / columns, ((row + 0.44 + (column % 2 ? -0.1 : 0.1)) * 100) / rows];
  });
}

/** The style sheet shows one of these, by the screen's shape. */
const LAYOUTS = { wide: placesIn(5), tall: placesIn(3) };

function roadThrough(places: Point[]): string {
  const curves = places.slice(1).map(([x, y], n) => {
    const [fromX, fromY] = places[n];
    // Between two rows the road swings out, round the name of the world that it leaves.
    const bend = x === fromX ? x + Math.sign(x - 50) * Math.min(x, 100 - x) * 1.05 : (x + fromX) / 2;
    return `C${bend} ${fromY} ${bend} ${y} ${x} ${y}`;
  });
  return `M${places[0].join(' ')}${curves.join('')}`;
}

interface MapProps {
  progress: Progress;
  /** Whether a run is paused behind the map, which setting out would end. */
  endsRun?: boolean;
  onClose(): void;
}

/** Chooses the difficulty, and the world to set out from. */
export function JourneyMap({ progress, endsRun, onClose }: MapProps) {
  const { difficulty, grades } = progress.current.value;
  const { reached } = progress;
  const next = progress.nextAt(difficulty);
  return (
    <Overlay>
      <Sheet class="journey-map" title={common('journey')} onClose={onClose}>
        <div class="journey-chart">
          {Object.entries(LAYOUTS).map(([shape, places]) => (
            <svg
              key={shape}
              class={shape}
              viewBox="0 0 100 100"
              preserveAspectRatio="none"
              aria-hidden="true"
            >
              <path d={roadThrough(places)} />
              <path class="travelled" d={roadThrough(places.slice(0, reached + 1))} />
            </svg>
          ))}
          {STAGES.map(({ world }, stage) => {
            const [[x, y], [tallX, tallY]] = [LAYOUTS.wide[stage], LAYOUTS.tall[stage]];
            return (
              <button
                key={world}
                type="button"
                data-action={`world-${world}`}
                data-first={stage === next || undefined}
                disabled={stage > reached}
                style={{ '--x': `${x}%`, '--y': `${y}%`, '--tall-x': `${tallX}%`, '--tall-y': `${tallY}%` }}
                onClick={() => go(addressOf({ difficulty, stage }))}
              >
                <WorldBadge world={world} grade={grades[difficulty][world]} />
              </button>
            );
          })}
        </div>
        <Tabs
          tabs={DIFFICULTIES}
          current={difficulty}
          nameOf={journey}
          onChange={(name) => progress.choose(name)}
        />
        <p class="muted">
          {t(`${difficulty}About`)} {t(endsRun ? 'settingOutEndsRun' : 'chooseWorld')}
        </p>
        <div class="actions">
          <Button action="set-out" primary onClick={() => go(addressOf({ difficulty, stage: next }))}>
            {next === 0 ? common('start') : t('goOnFrom', { world: worldName(STAGES[next].world) })}
          </Button>
        </div>
      </Sheet>
    </Overlay>
  );
}
