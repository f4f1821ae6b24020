import { effect, type ReadonlySignal, useComputed } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Figure } from '../../play/wells/figure.tsx';
import type { Rect } from '../../play/wells/layout.ts';
import { formatCount } from '../../ui/format.ts';
import { t as common } from '../../ui/text/common.ts';
import { t } from './text.ts';
import './jump.css';

/** A line across the field at a height. */
export interface Mark {
  score: number;
  label: string;
}

export interface Caption {
  text: string;
  best: boolean;
}

/** What the text on and beside the field shows. */
export interface FieldModel {
  score: ReadonlySignal<number>;
  /** The height of the field's bottom edge. */
  camera: ReadonlySignal<number>;
  /** The CSS transform that keeps the text on the field while the camera is not at rest. */
  transform: ReadonlySignal<string>;
  caption: ReadonlySignal<Caption | null>;
  /** Highest first. */
  marks: ReadonlySignal<Mark[]>;
}

/** Only the marks of two bands of this height are in the page. They are rendered anew when the camera enters the next band. */
const MARKS_BAND = 700;
/** The labels of marks that are closer than this would overlap. */
const LABEL_ROOM = 20;

function Marks({ camera, marks }: FieldModel) {
  const element = useRef<HTMLDivElement>(null);
  const base = useComputed(() => Math.floor(camera.value / MARKS_BAND) * MARKS_BAND).value;
  useLayoutEffect(
    () =>
      effect(() =>
        element.current?.style.setProperty('translate', `0 calc(var(--unit) * ${camera.value - base})`),
      ),
    [camera, base],
  );
  const spaced: Mark[] = [];
  for (const mark of marks.value)
    if ((spaced.at(-1)?.score ?? Infinity) - mark.score >= LABEL_ROOM) spaced.push(mark);
  return (
    <div ref={element} class="jump-marks">
      {spaced.map(
        ({ score, label }, n) =>
          score >= base - LABEL_ROOM &&
          score < base + 2 * MARKS_BAND && (
            <p
              key={score}
              class={n === 0 ? 'best' : undefined}
              data-mark={score}
              style={{ '--up': score - base }}
            >
              {n === 0 && `${common('best')} · `}
              {label}
            </p>
          ),
      )}
    </div>
  );
}

interface FieldProps {
  model: FieldModel;
  /** Where the scene is to draw the field, or null when it has no room. */
  onPlace(field: Rect | null): void;
  children?: ComponentChildren;
}

/** The style sheet sizes the field within its parent, and the scene draws there. */
export function Field({ model, onPlace, children }: FieldProps) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const field = element.current;
    if (!field) return;
    const measure = () => {
      const { x, y, width, height } = field.getBoundingClientRect();
      onPlace(width > 0 ? { x, y, width, height } : null);
    };
    const observer = new ResizeObserver(measure);
    for (const sized of [field, field.parentElement ?? field, document.body]) observer.observe(sized);
    measure();
    return () => observer.disconnect();
  }, [onPlace]);
  const labels = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => effect(() => labels.current?.style.setProperty('transform', model.transform.value)),
    [model],
  );
  const caption = model.caption.value;
  const best = model.marks.value.at(0);
  return (
    <div class="jump-area">
      <div ref={element} class="jump-field" data-player="0" data-self>
        <div ref={labels} class="jump-labels">
          <div class="jump-window">
            <Marks {...model} />
            <div aria-live="polite">
              {caption && (
                <p key={caption.text} class={caption.best ? 'jump-caption best' : 'jump-caption'}>
                  {caption.text}
                </p>
              )}
            </div>
          </div>
          <dl class="jump-figures">
            <div>
              <dt>{t('height')}</dt>
              <dd>
                <Figure stat="score" value={model.score} />
              </dd>
            </div>
            {best && (
              <div class="best">
                <dt>{common('best')}</dt>
                <dd data-stat="best" data-value={best.score}>
                  {formatCount(best.score)}
                </dd>
              </div>
            )}
          </dl>
        </div>
        {children}
      </div>
    </div>
  );
}
