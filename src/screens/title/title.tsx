import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Logo } from '../../ui/logo.tsx';
import { t } from '../../ui/text/common.ts';

export interface MenuEntry {
  route: string;
  name: string;
  /** Entries with a description get a card, and the rest a small button. */
  about?: string;
  best?: string;
  color?: string;
}

interface TitleProps {
  entries: MenuEntry[];
  logoColor?: string;
  children: ComponentChildren;
}

/** Coming back to the menu puts the focus where it was. */
let lastRoute = '';

export function Title({ entries, logoColor, children }: TitleProps) {
  const menu = useRef<HTMLElement>(null);
  useEffect(() => {
    const links = [...(menu.current?.querySelectorAll('a') ?? [])];
    (links.find((link) => link.dataset.action === lastRoute) ?? links[0]).focus({ preventScroll: true });
  }, []);
  const link = ({ route, color }: MenuEntry) => ({
    href: `#/${route}`,
    'data-action': route,
    style: { '--tint': color },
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
        <div class="cards">
          {entries
            .filter((entry) => entry.about)
            .map((entry) => (
              <a key={entry.route} class="card" {...link(entry)}>
                <strong>{entry.name}</strong>
                <span>{entry.about}</span>
                {entry.best && (
                  <em>
                    {t('best')} {entry.best}
                  </em>
                )}
              </a>
            ))}
        </div>
        <div class="actions">
          {entries
            .filter((entry) => !entry.about)
            .map((entry) => (
              <a key={entry.route} class="button" {...link(entry)}>
                {entry.name}
              </a>
            ))}
        </div>
      </nav>
      <footer>{children}</footer>
    </div>
  );
}
