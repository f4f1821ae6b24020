import { useState } from 'preact/hooks';
import type { ScreenProps } from '../../../shell/screen.ts';
import { keyOf } from '../../online/route-key.ts';
import { AwaitedEvent } from '../event-sheet.tsx';
import { attend } from './calling.ts';
import { MatchView } from './match-view.tsx';
import { PlayerCard } from './player-card.tsx';
import { SignUp } from './sign-up.tsx';

/** `#/join/KEY`, a player's page from sign-up to their last match. */
export function PlayerScreen({ shell, route }: ScreenProps) {
  const [attendance] = useState(() => attend(shell, keyOf(route).toUpperCase()));
  const [view, room] = [attendance.view.value, attendance.room.value];
  if (attendance.place.value === 'unknown') return <AwaitedEvent event={attendance} />;
  if (!view) return <SignUp attendance={attendance} />;
  if (!room) return <PlayerCard attendance={attendance} view={view} />;
  return <MatchView key={room} shell={shell} attendance={attendance} view={view} room={room} />;
}
