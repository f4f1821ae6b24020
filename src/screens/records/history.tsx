import './records.css';
import { useState } from 'preact/hooks';
import { isLoss, MODES, piecesPerSecond } from '../../game/index.ts';
import { t as journey } from '../../play/journey/text.ts';
import { t } from '../../play/replays/text.ts';
import { t as results } from '../../play/results/text.ts';
import { go } from '../../shell/router.ts';
import type { Category, GameRecord, Library } from '../../storage/index.ts';
import { formatDate, formatMark } from '../../ui/format.ts';
import { Icon } from '../../ui/icon.tsx';
import { t as common } from '../../ui/text/common.ts';
import { Button, IconButton } from '../../ui/widgets.tsx';
import { GamePicture } from './game-picture.tsx';
import { useGames } from './use-games.ts';

export interface RecordActions {
  onWatch(record: GameRecord): void;
  onSave(record: GameRecord): void;
  onRemove(record: GameRecord): void;
}

function outcomeOf(record: GameRecord): string {
  const { rankedBy } = MODES[record.mode];
  if (record.place) return `#${record.place}`;
  if (rankedBy === null) return formatMark('time', record);
  if (record.end === null || rankedBy === 'place') return results('unfinished');
  return rankedBy === 'time' && isLoss(record.end) ? results(record.end) : formatMark(rankedBy, record);
}

const PAGE = 30;

interface HistoryProps extends RecordActions {
  library: Library;
  /** Without one, it lists every game. */
  category?: Category;
  best?: GameRecord;
}

/** Games, the latest first. */
export function History({ library, category, best, onWatch, onSave, onRemove }: HistoryProps) {
  const [shown, setShown] = useState(PAGE);
  // One more than is shown tells whether there are more.
  const records = useGames(library, () => library.latest(shown + 1, category), shown);
  /** The game whose delete button is asking whether to delete it. */
  const [asking, setAsking] = useState<GameRecord>();
  if (!records) return null;
  if (records.length === 0) return <p class="no-records">{t('noGames')}</p>;
  const row = (record: GameRecord) => (
    <tr key={record.id} data-record={record.id} class={record.id === best?.id ? 'best' : undefined}>
      <td class="picture">
        <GamePicture library={library} id={record.id} />
      </td>
      <td class="text date">{formatDate(record.date)}</td>
      <td class="text">
        {common(record.mode)}{' '}
        <small class="muted extra">
          {record.difficulty ? journey(record.difficulty) : common(record.rules)}
        </small>
      </td>
      <td class="outcome">{outcomeOf(record)}</td>
      <td class="extra">{piecesPerSecond(record).toFixed(2)}</td>
      <td class="row-actions">
        <IconButton action="watch-replay" icon="play" label={t('watch')} onClick={() => onWatch(record)} />
        <IconButton
          action="review"
          icon="review"
          label={results('review')}
          onClick={() => go(`replay/${record.id}?review=on`)}
        />
        <IconButton action="save-replay" once icon="save" label={t('save')} onClick={() => onSave(record)} />
        <button
          type="button"
          class={record === asking ? 'icon-button asking' : 'icon-button'}
          data-action="remove"
          aria-label={t(record === asking ? 'confirmRemove' : 'remove')}
          onClick={({ detail }) => {
            if (record !== asking) setAsking(record);
            // The second click of a double click is no answer to the question.
            else if (detail < 2) onRemove(record);
          }}
          onBlur={() => setAsking(undefined)}
        >
          {record === asking ? t('confirmRemove') : <Icon name="remove" />}
        </button>
      </td>
    </tr>
  );
  return (
    <>
      <table class="table history games">
        <thead>
          <tr>
            <td />
            <th class="text">{t('date')}</th>
            <th class="text">{t('mode')}</th>
            <th>{t('result')}</th>
            <th class="extra">{common('pps')}</th>
            <td />
          </tr>
        </thead>
        <tbody>{records.slice(0, shown).map(row)}</tbody>
      </table>
      {records.length > shown && (
        <Button action="more" onClick={() => setShown(shown + PAGE)}>
          {t('more')}
        </Button>
      )}
    </>
  );
}
