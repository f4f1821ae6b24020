import type { Setup, WellRecord } from '../../game/index.ts';
import { type Line, lineOf } from '../../imports/line.ts';
import { copyText } from '../../ui/files.ts';
import { warn } from '../../ui/notices.tsx';
import { causeOf } from '../../ui/text/messages.ts';
import { Button } from '../../ui/widgets.tsx';
import { t } from './text.ts';

/** Copies a line of play as a fumen with a page for each piece. */
export async function copyLine(line: Line): Promise<void> {
  try {
    const { writeFumenPages } = await import('../../imports/fumen-pages.ts');
    await copyText(writeFumenPages(line));
  } catch (error) {
    warn(t('noFumen', { cause: causeOf(error) }));
  }
}

export function FumenButton({ setup, well }: { setup: Setup; well: WellRecord }) {
  return (
    <Button action="copy-line" onClick={() => copyLine(lineOf(setup, well))}>
      {t('copyFumen')}
    </Button>
  );
}
