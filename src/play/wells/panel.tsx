import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { HANDICAP, MODES, timeLimitOf } from '../../game/index.ts';
import type { Settings } from '../../storage/index.ts';
import { formatGap, formatTime } from '../../ui/format.ts';
import { t } from '../../ui/text/common.ts';
import { Captions } from './captions.tsx';
import { Figure } from './figure.tsx';
import type { Box, Rect } from './layout.ts';
import type { PanelModel } from './panel-model.ts';
import { Stats } from './stats.tsx';
import { teamAttributes } from './team-looks.ts';

type PanelProps = { panel: PanelModel };

/** A well whose cells have fewer pixels than this shows no name, because it could not be read. */
const MIN_NAMED_CELL = 3;

const times = (value: number) => `×${value}`;

/** The running combo and back-to-back. The style sheet hides each while it is 0. */
function Runs({ panel }: PanelProps) {
  return (
    <div class="runs">
      <p>
        {t('backToBackShort')} <Figure stat="b2b" value={panel.backToBacks} format={times} />
      </p>
      <p>
        {t('combo')} <Figure stat="combo" value={panel.combo} format={times} />
      </p>
    </div>
  );
}

/** The running spike, and the rows that ending the streak would send. The style sheet hides each while it is 0. */
function Bursts({ panel }: PanelProps) {
  const { mode, rules } = panel.setup;
  return (
    <div class="bursts">
      {MODES[mode].battle && (
        <p class="spike">
          {t('spike')} <Figure stat="spike" value={panel.spike} />
        </p>
      )}
      {rules.surgeFrom && (
        <p class="surge">
          {t('surge')} <Figure stat="surge" value={panel.surge} />
        </p>
      )}
    </div>
  );
}

function Clock({ panel }: PanelProps) {
  const timeLimit = timeLimitOf(panel.setup);
  const split = panel.split.value;
  return (
    <p class="clock">
      <span class="unseen">{t('time')}</span>
      <Figure
        stat="time"
        value={panel.time}
        format={(time) => formatTime(timeLimit ? timeLimit - time : time, 2)}
      />
      {split !== null && (
        <span class={split > 0 ? 'split behind' : 'split'} data-stat="split" data-value={split}>
          {formatGap(split)}
        </span>
      )}
    </p>
  );
}

function Standing({ panel }: PanelProps) {
  const place = panel.place.value;
  return (
    <div class="standing">
      {place !== null && (
        <strong data-stat="place" data-value={place}>
          #{place}
        </strong>
      )}
      {panel.note.value && <span>{panel.note.value}</span>}
    </div>
  );
}

function Name({ panel }: PanelProps) {
  const wins = panel.wins.value;
  return (
    <p class={panel.targeted.value ? 'name targeted' : 'name'} {...teamAttributes(panel.team)}>
      <bdi>{panel.name}</bdi>
      {panel.handicap !== HANDICAP.none && (
        <span class="handicap" data-stat="handicap" data-value={panel.handicap}>
          {panel.handicap}%
        </span>
      )}
      {wins && wins.of > 1 && (
        <span class="wins" data-stat="wins" data-value={wins.won}>
          {Number.isFinite(wins.of) ? `${wins.won}/${wins.of}` : wins.won}
        </span>
      )}
    </p>
  );
}

interface PlacedProps extends PanelProps {
  id: number;
  box: Box;
  hud: Settings['hud'];
  children?: ComponentChildren;
}

/** The text of one player. Its element covers the well exactly, and the figures are placed relative to that. */
export function Panel({ id, panel, box, hud, children }: PlacedProps) {
  const { well, hold, next, cell, size } = box;
  const element = useRef<HTMLDivElement>(null);
  // The transform changes in every frame of a flight, which is too often to render the panel again.
  useLayoutEffect(
    () =>
      panel.transform.subscribe((transform) => element.current?.style.setProperty('transform', transform)),
    [panel],
  );
  const beside = (rect: Rect) => ({ left: `${rect.x - well.x}px`, width: `${rect.width}px` });
  const style = {
    '--cell': `${cell}px`,
    '--side': (hold?.width ?? 0) / cell,
    '--hold': `${hold?.height ?? 0}px`,
    translate: `${well.x}px ${well.y}px`,
  };
  return (
    <div
      ref={element}
      class={cell < MIN_NAMED_CELL ? `panel ${size} nameless` : `panel ${size}`}
      style={style}
      data-player={id}
      data-stand={box.stand ? '' : undefined}
      data-self={panel.self || undefined}
      data-mode={panel.setup.mode}
    >
      {hold && next && (
        <>
          <div class="wing" style={beside(hold)}>
            {size === 'full' && <p class="label">{t('hold')}</p>}
            <Runs panel={panel} />
            <Stats panel={panel} hud={hud} />
          </div>
          <div class="wing" style={beside(next)}>
            {size === 'full' && <p class="label">{t('next')}</p>}
            <Bursts panel={panel} />
          </div>
          <Captions panel={panel} />
        </>
      )}
      <Standing panel={panel} />
      <div class="foot">
        {panel.name && <Name panel={panel} />}
        {size === 'full' && <Clock panel={panel} />}
        {size === 'small' && <Figure class="small-score" stat="score" value={panel.score} />}
        {size === 'small' && <Figure class="unseen" stat="lines" value={panel.lines} />}
        <Figure class="unseen" stat="garbage" value={panel.garbage} />
      </div>
      {children}
    </div>
  );
}
