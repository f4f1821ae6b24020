/** Strokes on a 24 × 24 grid. */
const PATHS = {
  close: 'M6 6l12 12M18 6L6 18',
  pause: 'M9 5v14M15 5v14',
  play: 'M7 5l12 7-12 7z',
  fullscreen: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  left: 'M15 5l-7 7 7 7',
  right: 'M9 5l7 7-7 7',
  soft: 'M5 9l7 7 7-7',
  hard: 'M6 5l6 6 6-6M6 11l6 6 6-6M5 21h14',
  cw: 'M19 13a7 7 0 1 1-3-6.7L19 9M19 4v5h-5',
  ccw: 'M5 13a7 7 0 1 0 3-6.7L5 9M5 4v5h5',
  cw180: 'M7 20V10a5 5 0 0 1 10 0v9M13 16l4 4 4-4',
  hold: 'M4 8h14l-4-4M20 16H6l4 4',
  shoot: 'M12 21V4M6 10l6-6 6 6M6 17v2M18 17v2',
  stepBack: 'M6 5v14M19 5l-9 7 9 7z',
  stepOn: 'M18 5v14M5 5l9 7-9 7z',
  add: 'M12 5v14M5 12h14',
  remove: 'M5 7h14M9 7V4h6v3M7 7l1 13h8l1-13',
  review: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.5 15.5L21 21',
  flag: 'M6 21V4h12l-3 4.5L18 13H6',
  more: 'M5 11v2M12 11v2M19 11v2',
  save: 'M12 4v11M7 11l5 5 5-5M5 20h14',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
