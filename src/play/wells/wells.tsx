import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Presenter, WellBinding } from '../presenter.ts';
import { Panel } from './panel.tsx';

interface WellsProps {
  presenter: Presenter;
  /** Renders what lies over one well. */
  over?(binding: WellBinding): ComponentChildren;
  children?: ComponentChildren;
}

/** The style sheet decides how much room this element gets, and the wells fill it. */
export function Wells({ presenter, over, children }: WellsProps) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const area = element.current;
    if (!area) return;
    const measure = () => {
      const { x, y, width, height } = area.getBoundingClientRect();
      presenter.area.value = width > 0 && height > 0 ? { x, y, width, height } : null;
    };
    const observer = new ResizeObserver(measure);
    observer.observe(area);
    observer.observe(document.body);
    measure();
    return () => observer.disconnect();
  }, [presenter]);
  return (
    <div ref={element} class="wells">
      {children}
      {presenter.placed.value.map((placed) => (
        <Panel key={placed.id} id={placed.id} panel={placed.panel} box={placed.box} hud={presenter.hud.value}>
          {over?.(placed)}
        </Panel>
      ))}
    </div>
  );
}
