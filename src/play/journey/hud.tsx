import './hud.css';
import { legIndexAt } from '../../game/index.ts';
import type { Grade } from '../../storage/journey-progress.ts';
import { worldName } from '../world-name.ts';
import type { CoursePresenter } from './course-presenter.ts';
import { t } from './text.ts';
import type { WorldTour } from './world-tour.ts';

type HudProps = { presenter: CoursePresenter };

export function GradeMark({ grade }: { grade: Grade }) {
  return (
    <b class="grade" data-stat="grade" data-value={grade}>
      {grade}
    </b>
  );
}

function Progress({ presenter }: HudProps) {
  const { course, visits } = presenter;
  const visit = presenter.visit.value;
  const lines = presenter.lines.value;
  const { world, from, until, legs } = visits[visit];
  const { movement } = course.legs[legIndexAt(course, lines)];
  const cleared = Math.min(lines, until) - from;
  return (
    <div class="journey-hud">
      <small>{t('worldNumber', { number: visit + 1, of: visits.length })}</small>
      <strong key={world} data-stat="world" data-value={world}>
        {worldName(world)}
      </strong>
      <div class="journey-legs" aria-hidden>
        {legs.map((leg) => (
          <i
            key={leg.until}
            data-movement={leg.movement}
            style={{ flex: leg.until - leg.from, '--done': (lines - leg.from) / (leg.until - leg.from) }}
          />
        ))}
      </div>
      <p>
        <span data-stat="movement" data-value={movement}>
          {t(movement)}
        </span>
        <span data-stat="world-lines" data-value={cleared}>
          {cleared}/{until - from}
        </span>
      </p>
      {!!course.rescues && (
        <small data-stat="rescues" data-value={presenter.rescuesLeft.value}>
          {t('rescuesLeft', { count: presenter.rescuesLeft.value })}
        </small>
      )}
    </div>
  );
}

function Announcement({ presenter }: HudProps) {
  const shown = presenter.announcement.value;
  return (
    <div role="status">
      {shown?.type === 'grade' && (
        <p key={shown.world} class="journey-card">
          <GradeMark grade={shown.grade} />
          {worldName(shown.world)}
        </p>
      )}
      {shown?.type === 'rescue' && (
        <p key={shown.number} class="journey-card rescue">
          <strong>{t('rescued')}</strong>
          {t('rescueCost')}
        </p>
      )}
    </div>
  );
}

/** It stands in the well while the countdown waits for the worlds. */
export function WorldsLoading({ tour }: { tour: WorldTour }) {
  const loaded = tour.loaded.value;
  if (loaded === null) return null;
  return (
    <label class="journey-loading">
      {t('preparing')}
      <progress value={loaded} />
    </label>
  );
}

/** The world, the movement and the progress. It goes into a well's panel, and leaves the well itself clear. */
export function JourneyHud({ presenter }: HudProps) {
  return (
    <>
      <Progress presenter={presenter} />
      <Announcement presenter={presenter} />
      <WorldsLoading tour={presenter.tour} />
    </>
  );
}
