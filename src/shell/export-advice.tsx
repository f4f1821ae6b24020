import { useEffect, useState } from 'preact/hooks';
import { isPersistent } from '../storage/index.ts';
import { t } from '../ui/text/messages.ts';

/** Shows while the browser has not promised to keep this site's data. It belongs beside an Export button. */
export function ExportAdvice() {
  const [safe, setSafe] = useState(true);
  useEffect(() => void isPersistent().then(setSafe), []);
  return safe ? null : <p class="export-advice">{t('exportAdvice')}</p>;
}
