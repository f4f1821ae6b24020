import { useState } from 'preact/hooks';
import { MAX_REASON_LENGTH, type RulingAction } from '../../../net/events/index.ts';
import { tidyText } from '../../../net/index.ts';
import { TextBox } from '../../../ui/fields.tsx';
import { inform } from '../../../ui/notices.tsx';
import type { Desk } from './desk.ts';
import { t } from './text.ts';

/** A box for the reason, and the function that sends a ruling with it. It ignores presses until the answer has come. */
export function useRuling(desk: Desk, onRuled: () => void) {
  const [typed, setTyped] = useState('');
  const [sending, setSending] = useState(false);
  const rule = async (action: RulingAction) => {
    if (sending) return;
    setSending(true);
    const view = await desk.act({ ...action, reason: tidyText(typed, MAX_REASON_LENGTH) || undefined });
    setSending(false);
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
