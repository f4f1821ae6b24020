import { t as common } from '../../ui/text/common.ts';
import { Button, Overlay, Sheet } from '../../ui/widgets.tsx';
import type { ImportedSettings } from './importing.ts';
import { t } from './text.ts';

interface ImportReportProps {
  report: NonNullable<ImportedSettings['report']>;
  onApply(): void;
  onClose(): void;
}

/** Tells the player what another game's settings file could not set. */
export function ImportReport({
  report: { fileName, unbound, clamped, skipped },
  onApply,
  onClose,
}: ImportReportProps) {
  const list = (heading: string, items: string[]) =>
    items.length > 0 && (
      <>
        <h2>{heading}</h2>
        <ul>
          {items.map((item) => (
            <li key={item}>{item}</li>
          ))}
        </ul>
      </>
    );
  return (
    <Overlay>
      <Sheet class="import-report" title={t('reportTitle')} onClose={onClose}>
        <div class="scrolls">
          <p>{t('reportHelp', { name: fileName })}</p>
          {list(
            t('reportUnbound'),
            unbound.map((action) => common(action)),
          )}
          {list(t('reportClamped'), clamped)}
          {list(t('reportSkipped'), skipped)}
        </div>
        <div class="actions">
          <Button
            action="apply-import"
            primary
            onClick={() => {
              onApply();
              onClose();
            }}
          >
            {t('apply')}
          </Button>
          <Button action="close-report" onClick={onClose}>
            {t('tryFirst')}
          </Button>
        </div>
      </Sheet>
    </Overlay>
  );
}
