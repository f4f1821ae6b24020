import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Logo } from '../../ui/logo.tsx';
import { t } from '../../ui/text/common.ts';
import type { MenuEntry, MenuSection } from './menu.ts';
import { t as own } from './text.ts';

interface TitleProps {
  sections: MenuSection[];
  logoColor?: string;
  /** What a newcomer is offered beside the menu. */
  offer?: ComponentChildren;
  /** Told of the entry that has the focus or the pointer. */
  onPoint(entry: MenuEntry): void;
  children: ComponentChildren;
}

/** Coming back to the menu puts the focus where it was. */
let lastRoute = '';

const tintOf = ({ piece }: MenuEntry) => ({ '--tint': `var(--piece-${piece})` });

export function Title({ sections, logoColor, offer, onPoint, children }: TitleProps) {
  const menu = useRef<HTMLElement>(null);
  const [pointedAt, pointAt] = useState(lastRoute);
  const entries = sections.flatMap((section) => section.entries);
  const pointed = entries.find(({ route }) => route === pointedAt) ?? entries[0];
  useEffect(() => {
    const links = [...(menu.current?.querySelectorAll('a') ?? [])];
    (links.find((link) => link.dataset.action === lastRoute) ?? links[0]).focus({ preventScroll: true });
  }, []);
  useEffect(() => onPoint(pointed), [pointed.route]);
  const link = (route: string) => ({
    'data-action': route,
    onClick: () => {
      lastRoute = route;
    },
  });
  return (
    <div class="title scrolls">
      <header>
        <Logo color={logoColor} />
        <p>{t('tagline')}</p>
      </header>
      <nav ref={menu} aria-label={t('menu')}>
        {sections.map(({ name, entries }) => (
          <section key={entries[0].route}>
            <h2>{name}</h2>
            {entries.map((entry) => (
              <div key={entry.route} class="menu-card" style={tintOf(entry)}>
                <a
                  class="menu-entry"
                  href={`#/${entry.route}`}
                  onFocus={() => pointAt(entry.route)}
                  onPointerEnter={() => pointAt(entry.route)}
                  {...link(entry.route)}
                >
                  <strong>{entry.name}</strong>
                  <span>{entry.about}</span>
                  {entry.best && <em>{`${t('best')} ${entry.best}`}</em>}
                </a>
                {entry.ranked && (
                  <a
                    class="menu-ranked"
                    href={`#/${entry.ranked}`}
                    aria-label={own('playRanked', { mode: entry.name })}
                    onFocus={() => pointAt(entry.route)}
                    onPointerEnter={() => pointAt(entry.route)}
                    {...link(entry.ranked)}
                  >
                    {own('ranked')}
                  </a>
                )}
              </div>
            ))}
          </section>
        ))}
        <div class="actions">
          <a class="button" href="#/settings" {...link('settings')}>
            {t('settings')}
          </a>
          <a class="button" href="#/operator" {...link('operator')}>
            {t('arcade')}
          </a>
        </div>
      </nav>
      {offer}
      <p class="pointed" style={tintOf(pointed)} aria-hidden>
        <strong>{pointed.name}</strong>
        {pointed.about}
      </p>
      <footer>{children}</footer>
    </div>
  );
}
