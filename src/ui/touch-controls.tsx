import { signal } from '@preact/signals';
import { useRef } from 'preact/hooks';
import {
  type Orientation,
  type PlayAction,
  Stroke,
  TOUCH_BUTTONS,
  type TouchButtonName,
  type TouchLayout,
  type TouchPlace,
} from '../input/index.ts';
import { Icon, type IconName } from './icon.tsx';
import { t } from './text/common.ts';

export type OnTouch = (action: PlayAction, down: boolean, time: number) => void;

const CLUSTERS = [TOUCH_BUTTONS.slice(0, 4), TOUCH_BUTTONS.slice(4)];

const landscape = matchMedia('(orientation: landscape)');
export const orientation = signal<Orientation>(landscape.matches ? 'landscape' : 'portrait');
landscape.addEventListener('change', ({ matches }) => {
  orientation.value = matches ? 'landscape' : 'portrait';
});

interface TouchButtonProps {
  action: PlayAction;
  icon: IconName;
  label: string;
  place?: TouchPlace;
  selected?: boolean;
  onTouch: OnTouch;
}

export function TouchButton({ action, icon, label, place, selected, onTouch }: TouchButtonProps) {
  return (
    <button
      type="button"
      tabIndex={-1}
      data-action={action}
      aria-label={label}
      data-selected={selected || undefined}
      style={place && { '--x': place.x, '--y': place.y, '--size': place.size / 100 }}
      onPointerDown={(event) => {
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
        onTouch(action, true, event.timeStamp);
      }}
      onPointerUp={(event) => onTouch(action, false, event.timeStamp)}
      onPointerCancel={(event) => onTouch(action, false, event.timeStamp)}
      onContextMenu={(event) => event.preventDefault()}
    >
      <Icon name={icon} />
    </button>
  );
}

interface TouchButtonsProps {
  layout: TouchLayout;
  /** The button to highlight, which is being arranged or which a hint asks for. */
  selected?: PlayAction | null;
  onTouch: OnTouch;
}

export function TouchButtons({ layout, selected, onTouch }: TouchButtonsProps) {
  const button = (name: TouchButtonName) => (
    <TouchButton
      key={name}
      action={name}
      icon={name}
      label={t(name)}
      place={layout[orientation.value][name]}
      selected={name === selected}
      onTouch={onTouch}
    />
  );
  return (
    <div class="touch-buttons">
      {CLUSTERS.map((actions) => (
        <div key={actions[0]}>{actions.map(button)}</div>
      ))}
    </div>
  );
}

/** The least distance in pixels that a drag counts as one cell. */
const MIN_CELL_PX = 20;

/** Lies over the wells. A tap on its left half turns left, and on its right half right. */
export function GestureSurface({ onTouch, cell }: { onTouch: OnTouch; cell: number }) {
  const strokes = useRef(new Map<number, Stroke>()).current;
  const unit = Math.max(MIN_CELL_PX, cell);
  const touchOf = (event: PointerEvent) => ({
    x: event.clientX / unit,
    y: event.clientY / unit,
    time: event.timeStamp,
  });
  const tap = (actions: PlayAction[] | undefined, time: number) => {
    for (const action of actions ?? []) for (const down of [true, false]) onTouch(action, down, time);
  };
  return (
    <div
      class="gesture-surface"
      onPointerDown={(event) => {
        if (event.pointerType === 'mouse') return;
        strokes.set(
          event.pointerId,
          new Stroke(touchOf(event), event.clientX < innerWidth / 2 ? 'ccw' : 'cw'),
        );
      }}
      onPointerMove={(event) => tap(strokes.get(event.pointerId)?.move(touchOf(event)), event.timeStamp)}
      onPointerUp={(event) => {
        tap(strokes.get(event.pointerId)?.end(touchOf(event)), event.timeStamp);
        strokes.delete(event.pointerId);
      }}
      onPointerCancel={(event) => strokes.delete(event.pointerId)}
    />
  );
}
