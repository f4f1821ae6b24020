import { useLayoutEffect, useRef } from 'preact/hooks';
import type { PodiumView } from '../../../scene/podium-view.ts';
import type { Labels } from '../../events/labels.ts';
import { t as events } from '../../events/text.ts';
import { t } from './text.ts';

/** A round robin can have any number of players level. */
const NAMES_ON_A_STEP = 3;
const OTHERS_LISTED = 5;

/** The names over the steps, which follow them as the camera moves, and the next ranks under them. */
export function Podium({ podium, labels }: { podium: PodiumView; labels: Labels }) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // After a ruling the steps are built again, and each name waits for its own.
    for (const plate of element.current?.children ?? []) plate.removeAttribute('data-standing');
    podium.onMoved = (place, x, y) => {
      const plate = element.current?.querySelector<HTMLElement>(`.podium-plate[data-medal="${place}"]`);
      plate?.style.setProperty('translate', `${x}px ${y}px`);
      plate?.toggleAttribute('data-standing', true);
    };
  }, [podium]);
  const { standings } = labels.view;
  const titles = [events('champion'), t('place2'), t('place3')];
  const others = standings.filter(({ rank }) => rank > titles.length).slice(0, OTHERS_LISTED);
  return (
    <div ref={element} class="podium">
      {titles.map((title, n) => {
        const placed = standings.filter(({ rank }) => rank === n + 1);
        if (placed.length === 0) return null;
        return (
          <p key={title} class="podium-plate" data-medal={n + 1}>
            <small>{title}</small>
            {placed.slice(0, NAMES_ON_A_STEP).map(({ entrant, name }) => (
              <bdi key={entrant}>{name}</bdi>
            ))}
            {placed.length > NAMES_ON_A_STEP && (
              <span>{t('more', { count: placed.length - NAMES_ON_A_STEP })}</span>
            )}
            {placed.length === 1 && (
              <span>{t('record', { wins: placed[0].wins, losses: placed[0].losses })}</span>
            )}
          </p>
        );
      })}
      {others.length > 0 && (
        <ol class="podium-others">
          {others.map(({ entrant, rank, name }) => (
            <li key={entrant}>
              <b>{rank}</b>
              <bdi>{name}</bdi>
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}
