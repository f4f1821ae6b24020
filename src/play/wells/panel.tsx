import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { goalOf, MODES, timeLimitOf } from '../../game/index.ts';
import { formatGap, formatTime } from '../../ui/format.ts';
import { t } from '../../ui/text/common.ts';
import { Captions } from './captions.tsx';
import { Figure } from './figure.tsx';
import type { Box, Rect } from './layout.ts';
import type { PanelModel } from './panel-model.ts';

type PanelProps = { panel: PanelModel };

/** A well whose cells have fewer pixels than this shows no name, because it could not be read. */
const LEAST_NAMED_CELL = 3;

const perSecond = (value: number) => t('perSecond', { value: value.toFixed(2) });
const perMinute = (value: number) => t('perMinute', { value: value.toFixed(0) });
const times = (value: number) => `×${value}`;

function Stat({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

function Stats({ panel }: PanelProps) {
  const mode = MODES[panel.setup.mode];
  return (
    <dl class="stats">
      <Stat label={t('score')}>
        <Figure stat="score" value={panel.score} />
      </Stat>
      <Stat label={t('level')}>
        <Figure stat="level" value={panel.level} />
      </Stat>
      <Stat label={t('lines')}>
        <Figure stat="lines" value={panel.lines} />
        {(mode.goal?.counts === 'lines' || panel.setup.course) && <small>/{goalOf(panel.setup)}</small>}
      </Stat>
      {mode.goal?.counts === 'dug' && (
        <Stat label={t('rowsLeft')}>
          <Figure stat="remaining" value={panel.remaining} />
        </Stat>
      )}
      {mode.battle && (
        <Stat label={t('attack')}>
          <Figure stat="attack" value={panel.attack} />
          <Figure class="rate" stat="apm" value={panel.attackRate} format={perMinute} />
        </Stat>
      )}
      <Stat label={t('pieces')}>
        <Figure stat="pieces" value={panel.pieces} />
        <Figure class="rate" stat="pps" value={panel.pace} format={perSecond} />
      </Stat>
    </dl>
  );
}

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

/** The rows that ending the streak would send. The style sheet hides it while it is 0. */
function Surge({ panel }: PanelProps) {
  return (
    <p class="surge">
      {t('surge')} <Figure stat="surge" value={panel.surge} />
    </p>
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
    <p class={panel.targeted.value ? 'name targeted' : 'name'}>
      <bdi>{panel.name}</bdi>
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
  children?: ComponentChildren;
}

/** The text of one player. Its element covers the well exactly, and the figures are placed relative to that. */
export function Panel({ id, panel, box, children }: PlacedProps) {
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
      class={cell < LEAST_NAMED_CELL ? `panel ${size} nameless` : `panel ${size}`}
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
            <Stats panel={panel} />
          </div>
          <div class="wing" style={beside(next)}>
            {size === 'full' && <p class="label">{t('next')}</p>}
            {panel.setup.rules.surgeFrom && <Surge panel={panel} />}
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
