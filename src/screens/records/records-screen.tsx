import { useState } from 'preact/hooks';
import { BEST_MODES, type BestMode } from '../../game/index.ts';
import { go, replacePath } from '../../shell/router.ts';
import type { ScreenProps } from '../../shell/screen.ts';
import type { GameRecord } from '../../storage/index.ts';
import { t as common } from '../../ui/text/common.ts';
import { Overlay, Sheet, Tabs } from '../../ui/widgets.tsx';
import { Bests } from './bests.tsx';
import { Footer, useEditing } from './editing.tsx';

export function RecordsScreen({ shell, route }: ScreenProps) {
  const { actions, undo } = useEditing(shell);
  const [mode, setMode] = useState(BEST_MODES.find((name) => name === route.argument) ?? BEST_MODES[0]);
  const showMode = (chosen: BestMode) => {
    setMode(chosen);
    replacePath(`records/${chosen}`);
  };
  const race = ({ rules, goal, difficulty }: GameRecord) => {
    const category = difficulty
      ? `difficulty=${difficulty}`
      : `rules=${rules}${goal ? `&lines=${goal}` : ''}`;
    go(`${mode}?${category}&ghost=on`);
  };
  return (
    <Overlay>
      <Sheet class="records" title={common('records')} onClose={() => go('')}>
        <Tabs tabs={BEST_MODES} current={mode} nameOf={common} onChange={showMode} />
        <div class="scrolls" role="tabpanel" aria-label={common(mode)}>
          <Bests
            key={mode}
            mode={mode}
            library={shell.library}
            onPlay={() => go(mode)}
            onRace={race}
            {...actions}
          />
        </div>
        <Footer shell={shell} undo={undo} />
      </Sheet>
    </Overlay>
  );
}
