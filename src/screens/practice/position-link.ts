import { makeFumen } from '../../game/fumen.ts';
import { createGame, MAX_WAITING_ATTACKS, type Position, positionOf, type Setup } from '../../game/index.ts';
import { optionError } from '../../shell/options.ts';
import { warn } from '../../ui/notices.tsx';
import { t } from './text.ts';

// A fumen holds a board, a queue and a hold. The rest of a position travels in options beside it.

/** Waiting attacks, oldest first, each as its rows and the column of its hole from 0: `2x7,4x0`. */
const GARBAGE = /^[1-9]\d{0,5}x\d(,[1-9]\d{0,5}x\d)*$/;

/** The route that opens a position. Throws a FormatError if its stack is too tall for a fumen. */
export function pathTo(position: Required<Position>, gravity: boolean): string {
  const { garbage, holdUsed } = position.progress;
  const options = [
    `fumen=${encodeURIComponent(makeFumen(position))}`,
    garbage.length > 0 && `garbage=${garbage.map(({ rows, hole }) => `${rows}x${hole}`).join(',')}`,
    holdUsed && 'hold=used',
    !gravity && 'gravity=off',
  ];
  return `practice?${options.filter(Boolean).join('&')}`;
}

/** Adds a link's `garbage`, `hold` and `gravity` to a setup. A bad value gets a message, and is left out. */
export function withLinkOptions(setup: Setup, query: URLSearchParams): Setup {
  const option = (name: string, pattern: RegExp, allowed: string) => {
    const value = query.get(name);
    if (value === null || pattern.test(value)) return value;
    warn(optionError(name, value, allowed));
    return null;
  };
  const gravity = option('gravity', /^(on|off)$/, 'on, off') !== 'off';
  const holdUsed = option('hold', /^used$/, 'used') !== null;
  const attacks = option('garbage', GARBAGE, t('allowedGarbage'))?.split(',') ?? [];
  if (!holdUsed && attacks.length === 0) return { ...setup, gravity };
  const garbage = attacks.slice(0, MAX_WAITING_ATTACKS).map((attack) => {
    const [rows, hole] = attack.split('x').map(Number);
    return { rows, hole };
  });
  const position = positionOf(createGame(setup));
  return {
    ...setup,
    gravity,
    position: { ...position, progress: { ...position.progress, garbage, holdUsed } },
  };
}
