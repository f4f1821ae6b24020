import './fields.css';
import type { ComponentChildren } from 'preact';
import { clamp } from './clamp.ts';
import { Icon } from './icon.tsx';
import { t } from './text/common.ts';

// Rows of a form. Left and right change the focused row's value, so each works by keys or pad alone.

interface RowProps {
  label: string;
  hint?: string;
}

export function Row({ label, hint, children }: RowProps & { children: ComponentChildren }) {
  return (
    <div class="field">
      <span class="field-label">
        {label}
        {hint && <small>{hint}</small>}
      </span>
      <span class="field-control">{children}</span>
    </div>
  );
}

interface ChoiceProps<T> extends RowProps {
  value: T;
  choices: readonly T[];
  nameOf(choice: NoInfer<T>): string;
  onChange(value: NoInfer<T>): void;
}

/** An `inline` stepper steps on Enter, and leaves left and right to move the focus along its row. */
export function Stepper<T>({
  label,
  value,
  choices,
  nameOf,
  onChange,
  inline,
}: ChoiceProps<T> & { inline?: boolean }) {
  const index = choices.indexOf(value);
  const step = (by: number) => {
    if (choices.length > 0) onChange(choices[(index + by + choices.length) % choices.length]);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const by = { ArrowLeft: -1, ArrowRight: 1, Enter: 1, Space: 1 }[event.code];
    if (!by || event.defaultPrevented || (inline && event.code.startsWith('Arrow'))) return;
    event.preventDefault();
    step(by);
  };
  return (
    <span class="stepper">
      <button
        type="button"
        tabIndex={-1}
        aria-label={t('previous', { name: label })}
        onClick={() => step(-1)}
      >
        <Icon name="left" />
      </button>
      <span
        role="spinbutton"
        tabIndex={0}
        aria-label={label}
        aria-valuenow={index}
        aria-valuetext={nameOf(value)}
        onKeyDown={onKeyDown}
        onClick={() => step(1)}
      >
        {nameOf(value)}
      </span>
      <button
        type="button"
        tabIndex={-1}
        aria-label={t('following', { name: label })}
        onClick={() => step(1)}
      >
        <Icon name="right" />
      </button>
    </span>
  );
}

export function Choice<T>(props: ChoiceProps<T>) {
  return (
    <Row label={props.label} hint={props.hint}>
      <Stepper {...props} />
    </Row>
  );
}

export function Toggle({
  value,
  onChange,
  ...row
}: RowProps & { value: boolean; onChange(value: boolean): void }) {
  return (
    <Row {...row}>
      <button
        type="button"
        class="toggle"
        role="switch"
        aria-label={row.label}
        aria-checked={value}
        onClick={() => onChange(!value)}
      />
    </Row>
  );
}

interface RangeProps {
  label: string;
  value: number;
  range: readonly [min: number, max: number];
  step?: number;
  onChange(value: number): void;
}

export function Range({ label, value, range: [min, max], step = 1, onChange }: RangeProps) {
  return (
    <input
      type="range"
      aria-label={label}
      min={min}
      max={max}
      step={step}
      value={value}
      style={{ '--filled': `${((value - min) / Math.max(1e-9, max - min)) * 100}%` }}
      onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
    />
  );
}

interface NumberBoxProps extends Omit<RangeProps, 'step'> {
  unit?: string;
  /** Places after the point. */
  digits?: number;
}

/** For typing an exact value, which is kept within the range. The arrow keys skip it, and go to the slider beside it. */
export function NumberBox({
  label,
  value,
  range: [min, max],
  unit = '',
  digits = 0,
  onChange,
}: NumberBoxProps) {
  const shown = (number: number) => String(Number(number.toFixed(digits)));
  const commit = ({ currentTarget: box }: { currentTarget: HTMLInputElement }) => {
    const typed = Number.parseFloat(box.value.normalize('NFKC').replace(/[,。]/, '.'));
    const kept = Number.isNaN(typed) ? value : clamp(Number(shown(typed)), min, max);
    box.value = shown(kept);
    onChange(kept);
  };
  return (
    <label class="number-box">
      <input
        type="text"
        inputMode="decimal"
        data-skip
        aria-label={`${label} ${unit}`.trim()}
        value={shown(value)}
        onChange={commit}
        // Leaving the box commits its value, and gives the keys back to the menu or the game.
        onKeyDown={(event) => event.key === 'Enter' && !event.isComposing && event.currentTarget.blur()}
      />
      <span>{unit}</span>
    </label>
  );
}

export function Slider({
  hint,
  children,
  ...props
}: RowProps & RangeProps & NumberBoxProps & { children?: ComponentChildren }) {
  return (
    <Row label={props.label} hint={hint}>
      <Range {...props} />
      <NumberBox {...props} />
      {children}
    </Row>
  );
}

/** A value from 0 to 1, shown in percent. */
export function Share({
  value,
  onChange,
  ...row
}: RowProps & { value: number; onChange(value: number): void }) {
  return (
    <Slider
      {...row}
      unit="%"
      range={[0, 100]}
      step={5}
      value={Math.round(value * 100)}
      onChange={(percent) => onChange(percent / 100)}
    />
  );
}

interface TextBoxProps {
  label: string;
  value: string;
  placeholder?: string;
  /** Shows dots for the text. A password box would do that too, but would wake password managers. */
  concealed?: boolean;
  onInput(text: string): void;
  onEnter(): void;
}

export function TextBox({ label, concealed, onInput, onEnter, ...rest }: TextBoxProps) {
  const onKeyDown = (event: KeyboardEvent) => {
    // The Enter that ends an IME's composition is not for us. Safari marks it only by this keyCode.
    if (event.key !== 'Enter' || event.isComposing || event.keyCode === 229) return;
    // Otherwise the same press would click a button that `onEnter` gives the focus to.
    event.preventDefault();
    onEnter();
  };
  return (
    <input
      type="text"
      class={concealed ? 'text-box concealed' : 'text-box'}
      aria-label={label}
      autocomplete="off"
      spellcheck={false}
      onInput={(event) => onInput(event.currentTarget.value)}
      onKeyDown={onKeyDown}
      {...rest}
    />
  );
}
