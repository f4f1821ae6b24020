import './offer.css';
import { changeProgress, progress } from '../../play/exercises/progress.ts';
import { WellPicture } from '../../play/exercises/well-picture.tsx';
import { t as common } from '../../ui/text/common.ts';
import { IconButton } from '../../ui/widgets.tsx';
import { t } from './text.ts';

/** Offers the first lesson to a newcomer. It takes no focus and covers no entry, so the menu works as without it. */
export function LessonOffer() {
  const { lessons, stars, offerDeclined } = progress.value;
  if (offerDeclined || lessons.length > 0 || Object.keys(stars).length > 0) return null;
  const decline = () => changeProgress((stored) => ({ ...stored, offerDeclined: true }));
  return (
    <aside class="lesson-offer" aria-label={t('newHere')}>
      <a href="#/learn/first" data-action="first-lesson">
        <WellPicture drawing="....ttt... .....t.... .......... JJ......OO JSSLL.ZZOO" rows={5} />
        <span>
          <strong>{t('newHere')}</strong>
          {t('firstLesson')}
        </span>
      </a>
      <IconButton action="decline-lesson" icon="close" label={common('close')} onClick={decline} />
    </aside>
  );
}
