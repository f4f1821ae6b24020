import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { DEFAULT_PLACE, TOUCH_BUTTONS, type TouchButtonName, type TouchPlace } from '../../input/index.ts';
import { defaultSettings, RANGES } from '../../storage/index.ts';
import { clamp } from '../../ui/clamp.ts';
import { Range } from '../../ui/fields.tsx';
import { t as common } from '../../ui/text/common.ts';
import { orientation, TouchButtons } from '../../ui/touch-controls.tsx';
import { Button } from '../../ui/widgets.tsx';
import type { PageProps } from './page.ts';
import { t } from './text.ts';

interface Drag {
  pointerId: number;
  name: TouchButtonName;
  from: TouchPlace;
  start: { x: number; y: number };
}

const rounded = (share: number) => Math.round(clamp(share, -1, 1) * 1000) / 1000;

/** `right` and `down` are in pixels. */
function moved(place: TouchPlace, right: number, down: number): TouchPlace {
  return { ...place, x: rounded(place.x + right / innerWidth), y: rounded(place.y + down / innerHeight) };
}

/** The touch buttons where they lie in play. A drag moves one, and a slider sizes the one last touched, or all. */
export function TouchEditor({
  values: { touchLayout },
  set,
  onDone,
}: PageProps<'general'> & { onDone(): void }) {
  const [selected, select] = useState<TouchButtonName | null>(null);
  const drag = useRef<Drag | null>(null);
  const editor = useRef<HTMLDivElement>(null);
  const way = orientation.value;
  const layout = touchLayout[way];
  const setLayout = (places: Partial<typeof layout>) =>
    set({ touchLayout: { ...touchLayout, [way]: { ...layout, ...places } } });

  const grab = (event: PointerEvent) => {
    const button = event.target instanceof Element ? event.target.closest<HTMLElement>('button') : null;
    const name = TOUCH_BUTTONS.find((each) => each === button?.dataset.action) ?? null;
    select(name);
    if (!name) return;
    const start = { x: event.clientX, y: event.clientY };
    drag.current = {
      pointerId: event.pointerId,
      name,
      from: layout[name],
      start,
    };
  };
  const move = (event: PointerEvent) => {
    if (drag.current?.pointerId !== event.pointerId) return;
    const { name, from, start } = drag.current;
    setLayout({ [name]: moved(from, event.clientX - start.x, event.clientY - start.y) });
  };
  useLayoutEffect(() => {
    const strays = TOUCH_BUTTONS.flatMap((name) => {
      const box = editor.current?.querySelector(`[data-action=${name}]`)?.getBoundingClientRect();
      const right = box ? clamp(0, -box.left, innerWidth - box.right) : 0;
      const down = box ? clamp(0, -box.top, innerHeight - box.bottom) : 0;
      return Math.hypot(right, down) > 2 ? [[name, moved(layout[name], right, down)]] : [];
    });
    // A button that a drag or a larger size has taken over the edge is pushed back.
    if (strays.length > 0) setLayout(Object.fromEntries(strays));
  }, [layout]);
  const drop = () => {
    drag.current = null;
  };
  const resize = (size: number) => {
    const names = selected ? [selected] : TOUCH_BUTTONS;
    setLayout(Object.fromEntries(names.map((name) => [name, { ...layout[name], size }])));
  };
  const label = selected ? t('buttonSize', { name: common(selected) }) : t('allButtonsSize');
  const sizes = new Set(TOUCH_BUTTONS.map((name) => layout[name].size));
  const size = selected ? layout[selected].size : sizes.size === 1 ? layout.left.size : DEFAULT_PLACE.size;
  return (
    <>
      <div
        ref={editor}
        class="touch-editor"
        onPointerDown={grab}
        onPointerMove={move}
        onLostPointerCapture={drop}
      >
        <TouchButtons layout={touchLayout} selected={selected} onTouch={() => {}} />
      </div>
      <section class="touch-editor-bar" aria-label={t('arrange')} data-layer>
        <p class="help">{t('arrangeHelp')}</p>
        <div class="actions">
          <span>{label}</span>
          <Range label={label} value={size} range={RANGES.touchSize} step={5} onChange={resize} />
        </div>
        <div class="actions">
          <Button action="arranged" primary back onClick={onDone}>
            {t('done')}
          </Button>
          <Button
            action="reset-buttons"
            onClick={() => setLayout(defaultSettings().general.touchLayout[way])}
          >
            {t('resetButtons')}
          </Button>
        </div>
      </section>
    </>
  );
}
