import '../../online/online.css';
import './player.css';
import type { ComponentChildren } from 'preact';
import { EVENT_PAGES, type EventError, type EventHeader } from '../../../net/events/index.ts';
import { go } from '../../../shell/router.ts';
import { t as common } from '../../../ui/text/common.ts';
import { Overlay, Sheet } from '../../../ui/widgets.tsx';
import { EventLogo, PhaseBadge } from '../event-sheet.tsx';
import { faultText } from '../labels.ts';
import { t as events } from '../text.ts';

interface PlayerSheetProps {
  header: EventHeader;
  error: EventError | null;
  guardMs?: number;
  children: ComponentChildren;
}

/** The frame of the player's page. */
export function PlayerSheet({ header, error, guardMs, children }: PlayerSheetProps) {
  const { name, format, rules } = header.settings;
  return (
    <Overlay>
      <Sheet
        class="player-sheet"
        title={name}
        guardMs={guardMs}
        onClose={() => go(EVENT_PAGES.page(header.key))}
      >
        <div class="event-head">
          <EventLogo logo={header.logo} />
          <PhaseBadge phase={header.phase} held={header.held} />
          <p class="muted">{`${events(`format_${format}`)} · ${common(rules.name)}`}</p>
        </div>
        {error && (
          <p class="event-alert" role="alert">
            {error.isPassing ? events('reconnecting') : faultText(error)}
          </p>
        )}
        {children}
      </Sheet>
    </Overlay>
  );
}
