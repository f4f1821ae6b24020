import { goalOf, MODES } from '../../game/index.ts';
import { HUD_FIGURES, type HudFigure, type Settings } from '../../storage/index.ts';
import { t } from '../../ui/text/common.ts';
import { Figure } from './figure.tsx';
import type { PanelModel } from './panel-model.ts';

const perSecond = (value: number) => t('perSecond', { value: value.toFixed(2) });
const perMinute = (value: number) => t('perMinute', { value: value.toFixed(0) });
const tenths = (value: number) => value.toFixed(1);
const hundredths = (value: number) => value.toFixed(2);

/** The figures that the player chose. The others are there but hidden, because scripts read their `data-stat`. */
export function Stats({ panel, hud }: { panel: PanelModel; hud: Settings['hud'] }) {
  const { battle, goal } = MODES[panel.setup.mode];
  const chosen = hud[battle ? 'versus' : 'solo'].filter((name) => name !== null);
  const rates = {
    pps: [panel.pace, hundredths],
    apm: [panel.attackRate, tenths],
    vs: [panel.versusScore, tenths],
  } as const;
  const row = (name: HudFigure) => {
    const shown = chosen.includes(name);
    // A rate that has no row of its own stands beside its count.
    if (!shown && (name === 'pps' || name === 'apm')) return null;
    const [value, format] = name === 'pps' || name === 'apm' || name === 'vs' ? rates[name] : [panel[name]];
    return (
      <div key={name} hidden={!shown}>
        <dt>{t(name)}</dt>
        <dd>
          <Figure stat={name} value={value} format={format} />
          {name === 'lines' && (goal?.counts === 'lines' || panel.setup.course) && (
            <small>/{goalOf(panel.setup)}</small>
          )}
          {name === 'pieces' && !chosen.includes('pps') && (
            <Figure class="rate" stat="pps" value={panel.pace} format={perSecond} />
          )}
          {name === 'attack' && !chosen.includes('apm') && (
            <Figure class="rate" stat="apm" value={panel.attackRate} format={perMinute} />
          )}
        </dd>
      </div>
    );
  };
  return (
    <dl class="stats" hidden={chosen.length === 0 && goal?.counts !== 'dug'}>
      {[...new Set([...chosen, ...HUD_FIGURES])].map(row)}
      {goal?.counts === 'dug' && (
        <div>
          <dt>{t('rowsLeft')}</dt>
          <dd>
            <Figure stat="remaining" value={panel.remaining} />
          </dd>
        </div>
      )}
    </dl>
  );
}
