import { MAX_REASON_LENGTH, type RulingAction } from '../../../net/events/index.ts';
import { tidyText } from '../../../net/index.ts';
import { useDraft } from '../../../shell/use-draft.ts';
import { TextBox } from '../../../ui/fields.tsx';
import { inform } from '../../../ui/notices.tsx';
import type { Desk } from './desk.ts';
import { t } from './text.ts';

/** A box for the reason, and the function that sends a ruling with it. */
export function useRuling(desk: Desk, subject: string, onRuled: () => void) {
  const [typed, setTyped] = useDraft(`reason.${subject}`, '');
  const rule = async (action: RulingAction) => {
    const view = await desk.press({ ...action, reason: tidyText(typed, MAX_REASON_LENGTH) || undefined });
    if (!view) return;
    if (action.type !== 'undo') inform(t('ruled'));
    onRuled();
  };
  const reasonBox = (
    <TextBox
      label={t('reason')}
      placeholder={t('reason')}
      value={typed}
      onInput={setTyped}
      onEnter={() => {}}
    />
  );
  return { rule, reasonBox };
}
