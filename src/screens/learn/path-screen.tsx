import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { DRILL_NAMES, OPENER_NAMES } from '../../coach/drills/index.ts';
import { CHAPTER_NAMES, type ChapterName, LESSONS } from '../../coach/lessons/index.ts';
import type { PieceType } from '../../game/index.ts';
import { progress } from '../../play/exercises/progress.ts';
import { WellPicture } from '../../play/exercises/well-picture.tsx';
import { go, previousRoute, type Route } from '../../shell/router.ts';
import { Overlay, Sheet } from '../../ui/widgets.tsx';
import { CARD_PICTURES, lessonPicture, openerPicture } from './pictures.ts';
import { Stars } from './stars.tsx';
import { t } from './text.ts';

/** The piece whose colour each chapter takes. */
const TINTS: Record<ChapterName, PieceType> = {
  moving: 'S',
  stacking: 'I',
  digging: 'L',
  finesse: 'O',
  spins: 'T',
  battle: 'Z',
};

interface CardProps {
  route: string;
  name: string;
  drawing: string;
  /** How a lesson stands on the path. */
  state?: 'done' | 'next';
  /** Whether it gets the focus when the screen opens. */
  first?: boolean;
  children?: ComponentChildren;
}

function Card({ route, name, drawing, state, first, children }: CardProps) {
  return (
    <a
      class="learn-card"
      href={`#/${route}`}
      data-action={route}
      data-state={state}
      data-first={first || undefined}
    >
      <WellPicture drawing={drawing} />
      <strong>{name}</strong>
      {state && <span class="unseen">{t(state === 'done' ? 'finished' : 'upNext')}</span>}
      {children}
    </a>
  );
}

/** The card to focus: the drill that the player has come back from, or else the first drill or the next lesson. */
function firstOf({ argument }: Route, next: string | undefined): string {
  const left = previousRoute()?.name === 'learn' ? previousRoute()?.argument : undefined;
  const drill = [...DRILL_NAMES, ...OPENER_NAMES, 'fumen'].find((name) => name === left);
  return drill ?? (argument === '' && next ? next : DRILL_NAMES[0]);
}

export function PathScreen({ route }: { route: Route }) {
  const { lessons, stars } = progress.value;
  const finished = LESSONS.filter(({ name }) => lessons.includes(name));
  const next = LESSONS.find((lesson) => !finished.includes(lesson));
  const first = firstOf(route, next?.name);
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => list.current?.querySelector('[data-first]')?.scrollIntoView({ block: 'center' }), []);
  const drill = (name: string, title: string, drawing: string) => (
    <Card key={name} route={`learn/${name}`} name={title} drawing={drawing} first={name === first}>
      {name !== 'fumen' && <Stars count={stars[name] ?? 0} />}
    </Card>
  );
  return (
    <Overlay>
      <Sheet class="learn" title={t('learn')} onClose={() => go('')}>
        <p class="learn-progress" data-stat="lessons" data-value={finished.length}>
          <progress max={LESSONS.length} value={finished.length} aria-hidden="true" />
          {t('lessonsFinished', { done: finished.length, count: LESSONS.length })}
        </p>
        <div ref={list} class="scrolls">
          <div class="learn-path">
            {CHAPTER_NAMES.map((chapter, n) => (
              <section key={chapter} style={{ '--tint': `var(--piece-${TINTS[chapter]})` }}>
                <h2>
                  {n + 1} · {t(`chapter_${chapter}`)}
                </h2>
                <div>
                  {LESSONS.filter((lesson) => lesson.chapter === chapter).map((lesson) => (
                    <Card
                      key={lesson.name}
                      route={`learn/${lesson.name}`}
                      name={t(`lesson_${lesson.name}`)}
                      drawing={lessonPicture(lesson)}
                      state={finished.includes(lesson) ? 'done' : lesson === next ? 'next' : undefined}
                      first={lesson.name === first}
                    />
                  ))}
                </div>
              </section>
            ))}
          </div>
          <h2>{t('drills')}</h2>
          <div class="learn-shelf">
            {DRILL_NAMES.map((name) => drill(name, t(`drill_${name}`), CARD_PICTURES[name]))}
            {drill('fumen', t('drill_fumen'), CARD_PICTURES.fumen)}
            <Card route="puzzle" name={t('puzzle')} drawing={CARD_PICTURES.puzzle} />
            <Card route="deck" name={t('deck')} drawing={CARD_PICTURES.deck} />
          </div>
          <h2>{t('openers')}</h2>
          <div class="learn-shelf">
            {OPENER_NAMES.map((name) => drill(name, t(`opener_${name}`), openerPicture(name)))}
          </div>
        </div>
      </Sheet>
    </Overlay>
  );
}
