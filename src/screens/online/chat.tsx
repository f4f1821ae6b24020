import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Person } from '../../net/index.ts';
import { TextBox } from '../../ui/fields.tsx';
import { t } from './text.ts';

export interface ChatEntry {
  /** Absent from what the room itself says, so that no player can pass for it. */
  speaker?: Person;
  text: string;
}

interface ChatProps {
  entries: ChatEntry[];
  draft: string;
  onDraft(text: string): void;
  onSend(): void;
}

/** Further than this from the end, in pixels, a reader has scrolled back and is left there. */
const NEAR_END = 40;

export function Chat({ entries, draft, onDraft, onSend }: ChatProps) {
  const log = useRef<HTMLDivElement>(null);
  const element = log.current;
  const following = !element || element.scrollHeight - element.scrollTop - element.clientHeight < NEAR_END;
  useLayoutEffect(() => {
    if (following) log.current?.scrollTo(0, log.current.scrollHeight);
  });
  return (
    <section class="chat">
      <h2>{t('chat')}</h2>
      <div ref={log} class="chat-log scrolls" role="log" aria-label={t('chat')}>
        {entries.map(({ speaker, text }, n) => (
          <p key={n} class={speaker ? undefined : 'muted'}>
            {speaker && (
              <b>
                <span class="number">{speaker.number}</span> <bdi>{speaker.name}</bdi>{' '}
              </b>
            )}
            <bdi>{text}</bdi>
          </p>
        ))}
      </div>
      <TextBox label={t('chat')} placeholder={t('say')} value={draft} onInput={onDraft} onEnter={onSend} />
    </section>
  );
}
