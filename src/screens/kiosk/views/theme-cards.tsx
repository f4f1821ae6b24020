import './setting-cards.css';
import { worldName } from '../../../play/world-name.ts';
import { themeOf } from '../../../scene/index.ts';
import { THEME_IDS } from '../../../storage/index.ts';
import { CardChoice } from '../../../ui/picture-card.tsx';
import { t as named } from '../../settings/text.ts';

/** Each theme as a swatch of its two colours. */
export function ThemeCards({ theme, onChange }: { theme: string; onChange(theme: string): void }) {
  const faceOf = (id: string) => {
    const { accent, accent2 } = themeOf(id);
    return {
      picture: <i class="theme-swatch" style={{ '--accent': accent, '--accent2': accent2 }} />,
      name: worldName(id),
    };
  };
  return (
    <CardChoice
      label={named('theme')}
      name="swatch"
      choices={THEME_IDS}
      faceOf={faceOf}
      isChosen={(id) => id === theme}
      onPress={onChange}
    />
  );
}
