import { useState } from 'preact/hooks';
import { checkSize } from '../../game/index.ts';
import { type Identity, MAX_PLAYER_BYTES, readPlayer, writePlayer } from '../../net/index.ts';
import { tryOpening } from '../../play/replays/opening.ts';
import { ExportAdvice } from '../../shell/export-advice.tsx';
import { identity, switchPlayer } from '../../shell/identity.ts';
import { download, pickFile } from '../../ui/files.ts';
import { inform } from '../../ui/notices.tsx';
import { Button } from '../../ui/widgets.tsx';
import { NameRow } from '../online/name-row.tsx';
import { t } from './text.ts';

/** The player's name, and their secret as a file. */
export function PlayerPage() {
  /** A player from a file, who replaces the present one only on a second press. */
  const [offered, offer] = useState<Identity | null>(null);
  const [imports, setImports] = useState(0);
  const read = async (file: File) => {
    await tryOpening(file.name, async () => {
      checkSize(file.size, MAX_PLAYER_BYTES);
      offer(readPlayer(new Uint8Array(await file.arrayBuffer())));
    });
  };
  const accept = (player: Identity) => {
    switchPlayer(player);
    offer(null);
    setImports(imports + 1);
    inform(t('imported', player));
  };
  return (
    <>
      <NameRow key={imports} />
      <p class="muted">{t('secretHelp')}</p>
      <ExportAdvice />
      <div class="actions">
        <Button
          action="export-player"
          once
          onClick={() => download('stackglow-player.json', writePlayer(identity()))}
        >
          {t('exportPlayer')}
        </Button>
        <Button action="import-player" onClick={() => pickFile('.json,application/json', read)}>
          {t('importPlayer')}
        </Button>
      </div>
      {offered && (
        <>
          <p role="status">{t('replaceHelp', { name: offered.name, present: identity().name })}</p>
          <div class="actions">
            <Button action="confirm-player" primary onClick={() => accept(offered)}>
              {t('become', offered)}
            </Button>
            <Button action="keep-player" onClick={() => offer(null)}>
              {t('keepPlayer')}
            </Button>
          </div>
        </>
      )}
    </>
  );
}
