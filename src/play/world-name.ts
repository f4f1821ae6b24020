import { themeOf } from '../scene/index.ts';
import { language } from '../ui/text/table.ts';

export function worldName(world: string): string {
  return themeOf(world).name[language.value];
}
