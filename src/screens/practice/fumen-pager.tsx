import { Range } from '../../ui/fields.tsx';
import { Button, IconButton } from '../../ui/widgets.tsx';
import type { PracticeSession } from './practice-session.ts';
import { t } from './text.ts';

/** Turns the pages of the open fumen, and shows their comments. A single page without a comment needs no pager. */
export function FumenPager({ session }: { session: PracticeSession }) {
  const { fumen } = session;
  const pages = fumen.pages.value;
  const index = fumen.index.value;
  const commented = pages.some(({ comment }) => comment);
  if (pages.length < 2 && !commented) return null;
  const drill = () =>
    session.shell.go(`learn/fumen?${new URLSearchParams({ fumen: fumen.state?.text ?? '' })}`);
  return (
    <section class="fumen-pager" aria-label={t('fumen')}>
      <div>
        <IconButton
          action="previous-page"
          icon="left"
          label={t('previousPage')}
          onClick={() => session.showPage(index - 1)}
        />
        <output data-stat="page" data-value={index + 1}>
          {index + 1} / {pages.length}
        </output>
        <IconButton
          action="next-page"
          icon="right"
          label={t('nextPage')}
          onClick={() => session.showPage(index + 1)}
        />
        <Range
          label={t('page')}
          value={index + 1}
          range={[1, pages.length]}
          onChange={(page) => session.showPage(page - 1)}
        />
        <Button action="drill-fumen" onClick={drill}>
          {t('drillFumen')}
        </Button>
        <IconButton
          action="close-fumen"
          icon="close"
          label={t('closeFumen')}
          onClick={() => session.closeFumen()}
        />
      </div>
      {commented && <p role="status">{pages[index].comment}</p>}
    </section>
  );
}
