import './settings.css';
import { useEffect, useRef, useState } from 'preact/hooks';
import {
  ACTIONS,
  type Action,
  type Bindings,
  bind,
  isPlayAction,
  leftUnbound,
  MAX_CONTROLS_PER_ACTION,
  unbind,
} from '../../input/index.ts';
import { Row } from '../../ui/fields.tsx';
import { Icon } from '../../ui/icon.tsx';
import { controlLabel } from '../../ui/key-card.tsx';
import { inform, warn } from '../../ui/notices.tsx';
import { t as common } from '../../ui/text/common.ts';
import { t } from './text.ts';

interface BindingsEditorProps {
  bindings: Bindings;
  device: 'keys' | 'pad';
  actions?: readonly Action[];
  /** By default a pad's controls go by number, as a cabinet's do. */
  nameOf?(control: string, device: 'keys' | 'pad'): string;
  /** Resolves with the next control of the device to be pressed, or with null if none is. */
  capture(device: 'keys' | 'pad'): Promise<string | null>;
  onChange(bindings: Bindings): void;
}

/** Tells the player of each action that a change of bindings leaves without a control. */
export function announceUnbound(before: Bindings, after: Bindings): void {
  for (const action of leftUnbound(before, after))
    (isPlayAction(action) ? warn : inform)(t('nowUnbound', { action: common(action) }));
}

export function BindingsEditor({
  bindings,
  device,
  actions = ACTIONS,
  nameOf = controlLabel,
  capture,
  onChange,
}: BindingsEditorProps) {
  const [waiting, setWaiting] = useState<string | null>(null);
  const list = useRef<HTMLDivElement>(null);
  const edited = useRef<Action | null>(null);
  // Unbinding removes the button that had the focus.
  useEffect(() => {
    if (document.activeElement !== document.body || !edited.current) return;
    list.current?.querySelector<HTMLElement>(`[data-bind=${edited.current}]`)?.focus();
  });

  const change = (changed: Bindings) => {
    announceUnbound(bindings, changed);
    onChange(changed);
  };
  const listen = async (action: Action, slot: number) => {
    const id = `${action}${slot}`;
    edited.current = action;
    setWaiting(id);
    const control = await capture(device);
    setWaiting((current) => (current === id ? null : current));
    if (control === null) return;
    change(
      control === bindings[action][slot]
        ? unbind(bindings, action, slot)
        : bind(bindings, action, slot, control),
    );
  };

  const slot = (action: Action, n: number) => {
    const control = bindings[action].at(n);
    const label = control && nameOf(control, device);
    const isWaiting = waiting === `${action}${n}`;
    return (
      <span key={n} class={isWaiting ? 'slot waiting' : label ? 'slot' : 'slot empty'}>
        <button
          type="button"
          data-bind={action}
          aria-label={label ? `${common(action)}: ${label}` : t('addControl', { action: common(action) })}
          onClick={() => listen(action, n)}
        >
          {isWaiting ? t(device === 'keys' ? 'waitingKey' : 'waitingPad') : (label ?? <Icon name="add" />)}
        </button>
        {label && !isWaiting && (
          <button
            type="button"
            tabIndex={-1}
            data-unbind={action}
            aria-label={t('unbind', { control: label })}
            onClick={() => change(unbind(bindings, action, n))}
          >
            <Icon name="close" />
          </button>
        )}
      </span>
    );
  };

  const usesShift = Object.values(bindings).some((controls) =>
    controls.some((control) => control.startsWith('Shift')),
  );
  return (
    <div ref={list} class="bindings">
      <p class="help">{t('bindHelp')}</p>
      {usesShift && (
        <p class="help caution" role="note">
          {t('stickyKeys')}
        </p>
      )}
      {actions.map((action) => (
        <Row
          key={action}
          label={common(action)}
          hint={bindings[action].length === 0 ? t('notBound') : undefined}
        >
          {Array.from({ length: Math.min(MAX_CONTROLS_PER_ACTION, bindings[action].length + 1) }, (_, n) =>
            slot(action, n),
          )}
        </Row>
      ))}
    </div>
  );
}
