import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { DRILL_NAMES, OPENER_NAMES } from '../../coach/drills/index.ts';
import { CHAPTER_NAMES, type ChapterName, LESSONS } from '../../coach/lessons/index.ts';
import type { PieceType } from '../../game/index.ts';
import { progress } from '../../play/exercises/progress.ts';
import { WellPicture } from '../../play/exercises/well-picture.tsx';
import { t as mistakes } from '../../play/mistakes/text.ts';
import { go, previousRoute, type Route } from '../../shell/router.ts';
import { orientation } from '../../ui/touch-controls.tsx';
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

const COLUMNS = { landscape: 9, portrait: 3 };

/** A lesson's cell on a road that turns back at the end of each row, and the way to the next lesson. */
function placeOf(index: number, columns: number) {
  const [row, step] = [Math.floor(index / columns), index % columns];
  const way = row % 2 ? 'left' : 'right';
  return {
    row: row + 1,
    column: way === 'left' ? columns - step : step + 1,
    road: step === columns - 1 ? `${way} turn` : way,
  };
}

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
  const columns = COLUMNS[orientation.value];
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
          <ol class="learn-path" style={{ '--columns': columns }}>
            {LESSONS.map((lesson, n) => {
              const { name, chapter } = lesson;
              const { row, column, road } = placeOf(n, columns);
              const state = finished.includes(lesson) ? 'done' : lesson === next ? 'next' : undefined;
              return (
                <li
                  key={name}
                  style={{ gridArea: `${row} / ${column}`, '--tint': `var(--piece-${TINTS[chapter]})` }}
                  data-road={n < LESSONS.length - 1 ? road : undefined}
                >
                  {LESSONS[n - 1]?.chapter !== chapter && (
                    <h2>{`${CHAPTER_NAMES.indexOf(chapter) + 1} · ${t(`chapter_${chapter}`)}`}</h2>
                  )}
                  <Card
                    route={`learn/${name}`}
                    name={t(`lesson_${name}`)}
                    drawing={lessonPicture(lesson)}
                    state={state}
                    first={name === first}
                  />
                </li>
              );
            })}
          </ol>
          <h2>{t('drills')}</h2>
          <div class="learn-shelf">
            {DRILL_NAMES.map((name) => drill(name, t(`drill_${name}`), CARD_PICTURES[name]))}
            {drill('fumen', t('drill_fumen'), CARD_PICTURES.fumen)}
            <Card route="puzzle" name={t('puzzle')} drawing={CARD_PICTURES.puzzle} />
            <Card route="deck" name={mistakes('deck')} drawing={CARD_PICTURES.deck} />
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
