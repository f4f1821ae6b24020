import './world-badge.css';
import { themeOf } from '../../scene/index.ts';
import type { Grade } from '../../storage/journey-progress.ts';
import { worldName } from '../world-name.ts';
import { GradeMark } from './hud.tsx';

/** Each world's emblem, as the lines of an SVG path in a square of 40. */
const EMBLEMS: Record<string, string> = {
  nebula: 'M20 12a8 8 0 1 0 .01 0M12 19c-9 5-8 10 9 5s19-11 6-8',
  outrun: 'M12 20a8 8 0 0 1 16 0M13 16h14M5 21h30M18 21l-7 12M22 21l7 12M20 25v2M20 31v3',
  abyss: 'M11 19a9 9 0 0 1 18 0zM15 19c-3 5 3 7 0 12M20 19c-3 6 3 8 0 15M25 19c-3 5 3 7 0 12',
  aurora: 'M7 30l8-9 5 5 5-7 8 11zM9 16c6-9 12 3 22-5M13 13V9M19 13V7M25 13V8',
  ember: 'M8 31l9-13h6l9 13zM20 14V7M16 14l-4-5M24 14l4-5M20 18l-2 6 3 3',
  lantern: 'M16 28l-4-13c0-9 16-9 16 0l-4 13zM20 24c-3-2-1-5 0-7 1 2 3 5 0 7M20 31v3',
  downpour: 'M9 31V21h6v10M15 21v-8h8v18M23 23h8v8H9M12 9l-2 6M28 8l-2 6M32 13l-2 6M19 18v2M19 24v2',
  warp: 'M20 16a4 4 0 1 0 .01 0M20 11V5M20 29v6M11 20H5M29 20h6M14 14l-4-4M26 26l4 4M26 14l4-4M14 26l-4 4',
  blossom:
    'M17 15c-4-11 10-11 6 0 10-7 14 7 2 7 10 7-1 15-5 4-4 11-15 3-5-4-12 0-8-14 2-7M20 19a1.5 1.5 0 1 0 .01 0',
  eclipse: 'M20 9a11 11 0 1 0 .01 0M23 10a10 10 0 0 0 7 14M30 7v8M26 11h8',
};

/** A world as a small globe in its own colours, with its name and its grade. */
export function WorldBadge({ world, grade }: { world: string; grade?: Grade }) {
  const { accent, accent2, sky } = themeOf(world);
  return (
    <span class="world-badge" style={{ '--glow': accent, '--glow2': accent2, '--sky': sky }}>
      <svg viewBox="0 0 40 40" aria-hidden="true">
        <path d={EMBLEMS[world]} />
      </svg>
      <span>{worldName(world)}</span>
      {grade && <GradeMark grade={grade} />}
    </span>
  );
}
