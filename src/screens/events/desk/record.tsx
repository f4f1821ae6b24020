import { RESULT_TABLES, type RecordedRuling, type ResultTable } from '../../../net/events/index.ts';
import { DOUBLE_PRESS_MS } from '../../../ui/double-click.ts';
import { download } from '../../../ui/files.ts';
import { warn } from '../../../ui/notices.tsx';
import { language } from '../../../ui/text/table.ts';
import { Button, Overlay, Sheet } from '../../../ui/widgets.tsx';
import { faultText } from '../fault-text.ts';
import { t as events } from '../text.ts';
import { describeRuling } from './describe-ruling.ts';
import type { DeskProps } from './desk.ts';
import { t } from './text.ts';
import { useRuling } from './use-ruling.tsx';

/** An undo is the one ruling that cannot be taken back, so it asks first. */
export function UndoSheet({
  desk,
  labels,
  ruling,
  onClose,
}: DeskProps & { ruling: RecordedRuling; onClose(): void }) {
  const { rule, reasonBox } = useRuling(desk, `ruling.${ruling.id}`, onClose);
  return (
    <Overlay>
      <Sheet title={t('undoTitle')} onClose={onClose} guardMs={DOUBLE_PRESS_MS}>
        <p>{describeRuling(ruling, labels)}</p>
        <p class="event-alert">{t(ruling.action.type === 'start' ? 'undoStartAbout' : 'undoAbout')}</p>
        <div class="entry-line">{reasonBox}</div>
        <Button action="confirm-undo" primary onClick={() => rule({ type: 'undo', ruling: ruling.id })}>
          {t('undo')}
        </Button>
      </Sheet>
    </Overlay>
  );
}

/** Every ruling, the latest first, and the exports. */
export function Record({ desk, labels, onUndo }: DeskProps & { onUndo(ruling: number): void }) {
  const { rulings, settings } = labels.view;
  const save = (format: 'csv' | 'json', table?: ResultTable) =>
    desk.client.results(format, table).then(
      (file) => download(`${settings.name}${table ? ` ${table}` : ''}.${format}`, file, file.type),
      (error) => warn(faultText(error)),
    );
  return (
    <div class="scrolls event-column narrow">
      <div class="actions">
        {RESULT_TABLES.map((table) => (
          <Button key={table} action={`export-${table}`} once onClick={() => save('csv', table)}>
            {events(`export_${table}`)}
          </Button>
        ))}
        <Button action="export-json" once onClick={() => save('json')}>
          {events('export_json')}
        </Button>
      </div>
      {rulings.length === 0 && <p class="muted">{t('noRulings')}</p>}
      <ol class="rulings">
        {rulings.toReversed().map(({ id, date, by, action, undone }) => (
          <li key={id} data-ruling={action.type} data-undone={undone}>
            <i />
            <p>
              <span>{describeRuling({ action }, labels)}</span>
              <small class="muted">
                {new Date(date).toLocaleTimeString(language.value)} · {t(`by_${by}`)}
                {'reason' in action && action.reason && <bdi> · {action.reason}</bdi>}
              </small>
            </p>
            {undone && <small class="muted">{t('undone')}</small>}
            {!undone && action.type !== 'undo' && (
              <Button action="undo" onClick={() => onUndo(id)}>
                {t('undo')}
              </Button>
            )}
          </li>
        ))}
      </ol>
    </div>
  );
}
