export { DEFAULT_LOOK, type Look, type Mood, type Rect } from './look.ts';
export { QUALITIES, type Quality, QualityMeter } from './quality.ts';
export { Stage, type View, WebGL2MissingError } from './stage.ts';
export { THEMES, type Theme, themeOf } from './themes.ts';
export { TitleView } from './title-view.ts';
export type { WellSlot } from './wells/slot.ts';
export { WellsView } from './wells/wells-view.ts';
