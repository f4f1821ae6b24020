import { formatTime } from '../../ui/format.ts';
import type { ReplaySession } from './replay-session.ts';
import { t } from './text.ts';

/** Says which game a round was imported from, and which of its wells stop early. */
export function ImportNote({ session: { replay, round } }: { session: ReplaySession }) {
  const { imported } = replay.rounds[round.value].setup;
  if (!imported) return null;
  return (
    <p class="import-note" data-imported>
      <span class="muted">{t('imported', { game: imported.from })}</span>
      {imported.trustedUntil.map(
        (time, seat) =>
          time !== null && (
            <strong key={seat} data-inexact>
              {t(replay.names.length > 1 ? 'wellCutShort' : 'gameCutShort', {
                name: replay.names[seat],
                time: formatTime(time, 1),
              })}
            </strong>
          ),
      )}
    </p>
  );
}
