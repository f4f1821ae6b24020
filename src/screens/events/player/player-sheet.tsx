import '../../online/online.css';
import './player.css';
import type { ComponentChildren } from 'preact';
import { EVENT_PAGES, type EventError, type EventHeader } from '../../../net/events/index.ts';
import { go } from '../../../shell/router.ts';
import { Overlay, Sheet } from '../../../ui/widgets.tsx';
import { EventHead } from '../event-sheet.tsx';

interface PlayerSheetProps {
  header: EventHeader;
  error: EventError | null;
  guardMs?: number;
  children: ComponentChildren;
}

/** The frame of the player's page. */
export function PlayerSheet({ header, error, guardMs, children }: PlayerSheetProps) {
  return (
    <Overlay>
      <Sheet
        class="player-sheet"
        title={header.settings.name}
        guardMs={guardMs}
        onClose={() => go(EVENT_PAGES.page(header.key))}
      >
        <EventHead header={header} error={error} />
        {children}
      </Sheet>
    </Overlay>
  );
}
