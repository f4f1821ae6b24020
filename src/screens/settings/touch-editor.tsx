import { useRef, useState } from 'preact/hooks';
import { DEFAULT_PLACE, TOUCH_BUTTONS, type TouchButtonName, type TouchPlace } from '../../input/index.ts';
import { defaultSettings, RANGES } from '../../storage/index.ts';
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
  box: DOMRect;
}

const clamp = (value: number, min: number, max: number) => Math.min(max, Math.max(min, value));
const rounded = (share: number) => Math.round(clamp(share, -1, 1) * 1000) / 1000;

/** The touch buttons where they lie in play. A drag moves one, and a slider sizes the one last touched, or all. */
export function TouchEditor({
  values: { touchLayout },
  set,
  onDone,
}: PageProps<'general'> & { onDone(): void }) {
  const [selected, select] = useState<TouchButtonName | null>(null);
  const drag = useRef<Drag | null>(null);
  const way = orientation.value;
  const layout = touchLayout[way];
  const setLayout = (places: Partial<typeof layout>) =>
    set({ touchLayout: { ...touchLayout, [way]: { ...layout, ...places } } });

  const grab = (event: PointerEvent) => {
    const button = event.target instanceof Element ? event.target.closest<HTMLElement>('button') : null;
    const name = TOUCH_BUTTONS.find((each) => each === button?.dataset.action) ?? null;
    select(name);
    if (!button || !name) return;
    const start = { x: event.clientX, y: event.clientY };
    drag.current = {
      pointerId: event.pointerId,
      name,
      from: layout[name],
      start,
      box: button.getBoundingClientRect(),
    };
  };
  const move = (event: PointerEvent) => {
    if (drag.current?.pointerId !== event.pointerId) return;
    const { name, from, start, box } = drag.current;
    // The whole button stays on the screen.
    const right = clamp(event.clientX - start.x, -box.left, innerWidth - box.right);
    const down = clamp(event.clientY - start.y, -box.top, innerHeight - box.bottom);
    setLayout({
      [name]: { ...from, x: rounded(from.x + right / innerWidth), y: rounded(from.y + down / innerHeight) },
    });
  };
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
      <div class="touch-editor" onPointerDown={grab} onPointerMove={move} onLostPointerCapture={drop}>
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
