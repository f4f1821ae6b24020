import './presets.css';
import { MAX_PLAYERS } from '../../game/index.ts';
import { t } from '../../play/match/text.ts';
import type { Settings } from '../../storage/index.ts';
import { CardChoice } from '../../ui/picture-card.tsx';

type Match = Settings['match'];

/** The usual line-ups, each with the rows of its picture. */
const PRESETS = {
  bot: { humans: 1, bots: 1, teams: 0, picture: 'I...GGG II..G.G III.GGG' },
  friend: { humans: 2, bots: 0, teams: 0, picture: 'I.....Z II...ZZ III.ZZZ' },
  teams: { humans: 1, bots: 3, teams: 2, picture: 'J.J.T.T J.J.T.T J.J.T.T' },
  crowd: { humans: 1, bots: MAX_PLAYERS - 1, teams: 0, picture: 'G.G.G.G .G.I.G. G.G.G.G' },
} as const;
const NAMES = ['bot', 'friend', 'teams', 'crowd'] as const;

/** Cards that set who plays in one press. The rows of the form change it further. */
export function Presets({ match, onChange }: { match: Match; onChange(values: Partial<Match>): void }) {
  return (
    <CardChoice
      label={t('whoPlays')}
      name="line-up"
      choices={NAMES}
      faceOf={(name) => ({
        picture: PRESETS[name].picture,
        name: t(`preset_${name}`, { count: PRESETS[name].bots }),
      })}
      isChosen={(name) =>
        (['humans', 'bots', 'teams'] as const).every((key) => match[key] === PRESETS[name][key])
      }
      onPress={(name) => {
        const { humans, bots, teams } = PRESETS[name];
        // Only Versus has teams.
        onChange({ humans, bots, teams, ownTeamSize: null, ...(teams > 0 && { mode: 'versus' }) });
      }}
    />
  );
}
