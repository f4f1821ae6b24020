import { useEffect, useRef, useState } from 'preact/hooks';
import { MAX_NAME_LENGTH, tidyText } from '../../net/index.ts';
import { chooseName, playerName, watchName } from '../../shell/identity.ts';
import { TextBox } from '../../ui/fields.tsx';
import { t } from './text.ts';

/** A pause in typing after which the room is told of the name, so that it needs no Enter. */
const SETTLE_MS = 500;

export function NameRow({ onRename }: { onRename?(name: string): void }) {
  const [text, setText] = useState(playerName);
  /** The name from before this edit, which an emptied box goes back to. */
  const before = useRef<string | null>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => watchName(() => setText(playerName())), []);
  const type = (typed: string) => {
    before.current ??= playerName();
    setText(typed);
    chooseName(tidyText(typed, MAX_NAME_LENGTH) || before.current);
    clearTimeout(timer.current);
    timer.current = setTimeout(() => onRename?.(playerName()), SETTLE_MS);
  };
  const settle = () => {
    before.current = null;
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
