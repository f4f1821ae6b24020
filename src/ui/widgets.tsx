import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Icon, type IconName } from './icon.tsx';
import { offerScrolling } from './navigation.ts';
import { t } from './text/common.ts';

interface ButtonProps {
  /** Becomes `data-action`. */
  action: string;
  onClick(): void;
  children: ComponentChildren;
  /** The likely choice, which a sheet focuses when it opens. */
  primary?: boolean;
  /** What Escape and a pad's back button press. */
  back?: boolean;
  /** A double click or press counts once. It is for a button that saves a file, or that a second press undoes. */
  once?: boolean;
  disabled?: boolean;
}

export function Button({ action, primary, back, once, ...rest }: ButtonProps) {
  return (
    <button
      type="button"
      class={primary ? 'button primary' : 'button'}
      data-action={action}
      data-back={back || undefined}
      data-once={once || undefined}
      {...rest}
    />
  );
}

type IconButtonProps = Omit<ButtonProps, 'children' | 'primary'> & { icon: IconName; label: string };

export function IconButton({ action, icon, label, back, once, ...rest }: IconButtonProps) {
  return (
    <button
      type="button"
      class="icon-button"
      data-action={action}
      data-back={back || undefined}
      data-once={once || undefined}
      aria-label={label}
      title={label}
      {...rest}
    >
      <Icon name={icon} />
    </button>
  );
}

interface SheetProps {
  title: string;
  children: ComponentChildren;
  class?: string;
  /** Adds a × that Escape also presses. Such a sheet gives the focus back when it goes. */
  onClose?(): void;
  /** Ignores presses for this long, so that the last hard drop of a game does not choose a button. */
  guardMs?: number;
}

/** A panel that takes the focus. Arrow keys and pads stay inside the last one opened. */
export function Sheet({ title, children, class: kind = '', onClose, guardMs = 0 }: SheetProps) {
  const sheet = useRef<HTMLElement>(null);
  const [guarded, setGuarded] = useState(guardMs > 0);
  const closable = onClose !== undefined;
  useLayoutEffect(() => {
    const opener = document.activeElement;
    if (closable && opener instanceof HTMLElement) return () => opener.focus();
  }, [closable]);
  useEffect(() => {
    if (guarded) {
      const timer = setTimeout(setGuarded, guardMs, false);
      return () => clearTimeout(timer);
    }
    const choices = ['[data-first]', '.primary:enabled', '[role=spinbutton]', '.button:enabled', 'button'];
    const first = choices.map((choice) => sheet.current?.querySelector<HTMLElement>(choice)).find(Boolean);
    first?.focus({ preventScroll: true });
  }, [guarded, guardMs]);
  useEffect(() => {
    if (sheet.current) offerScrolling(sheet.current);
  });
  return (
    <section ref={sheet} class={`sheet ${kind}`} aria-label={title} data-layer inert={guarded}>
      <header>
        <h1>{title}</h1>
        {onClose && <IconButton action="close" icon="close" label={t('close')} onClick={onClose} back />}
      </header>
      {children}
    </section>
  );
}

/** Dims what is behind its children, and centres them. */
export function Overlay({ children, late }: { children: ComponentChildren; late?: boolean }) {
  return <div class={late ? 'overlay late' : 'overlay'}>{children}</div>;
}

interface TabsProps<T> {
  tabs: readonly T[];
  current: T;
  nameOf(tab: NoInfer<T>): string;
  onChange(tab: NoInfer<T>): void;
}

export function Tabs<T extends string>({ tabs, current, nameOf, onChange }: TabsProps<T>) {
  return (
    <div class="tabs" role="tablist">
      {tabs.map((tab) => (
        <button
          key={tab}
          type="button"
          role="tab"
          data-tab={tab}
          data-first={tab === current || undefined}
          aria-selected={tab === current}
          onClick={() => onChange(tab)}
        >
          {nameOf(tab)}
        </button>
      ))}
    </div>
  );
}
