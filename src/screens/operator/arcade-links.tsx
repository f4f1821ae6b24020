import { CardFace } from '../../ui/picture-card.tsx';
import { t } from './text.ts';

export const ARCADE_PICTURES = {
  kiosk: '.JJJJJ. .JIIIJ. .JIIIJ. JJZJOJJ .JJJJJ.',
  scores: 'TTTTTTT T....OT T..SSOT TTTTTTT ..TTT..',
};

export function ArcadeLinks() {
  return (
    <div class="picture-cards operator-links">
      {(['kiosk', 'scores'] as const).map((route) => (
        <a key={route} href={`#/${route}`} data-action={route}>
          <CardFace
            picture={ARCADE_PICTURES[route]}
            name={t(`link_${route}`)}
            about={t(`link_${route}About`)}
          />
        </a>
      ))}
    </div>
  );
}
