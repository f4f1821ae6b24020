import { useEffect, useRef, useState } from 'preact/hooks';
import { chooseName, playerName, watchName } from '../../shell/identity.ts';
import { TextBox } from '../../ui/fields.tsx';
import { t } from './text.ts';

/** A pause in typing after which the name counts, so that it needs no Enter. */
const SETTLE_MS = 500;

export function NameRow({ onRename }: { onRename?(name: string): void }) {
  const [text, setText] = useState(playerName);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => watchName(() => setText(playerName())), []);
  const type = (typed: string) => {
    setText(typed);
    chooseName(typed);
    clearTimeout(timer.current);
    timer.current = setTimeout(() => onRename?.(playerName()), SETTLE_MS);
  };
  const settle = () => {
    setText(playerName());
    onRename?.(playerName());
  };
  return (
    <div class="entry-row" onFocusOut={settle}>
      <span>{t('yourName')}</span>
      <TextBox label={t('yourName')} value={text} onInput={type} onEnter={settle} />
    </div>
  );
}
