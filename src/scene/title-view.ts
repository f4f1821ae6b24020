import type { Stage, View } from './stage.ts';
export class TitleView implements View {
  constructor(readonly stage: Stage) {}
  draw(): void {}
}
