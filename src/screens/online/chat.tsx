import { useLayoutEffect, useRef } from 'preact/hooks';
import { type ChatLine, MAX_CHAT_LENGTH, tidyText } from '../../net/index.ts';
import { TextBox } from '../../ui/fields.tsx';
import { isolated, nameAmong } from './names.ts';
import type { RoomSession } from './room-session.ts';
import { beginsCode, masked } from './streamer-mode.ts';
import { t } from './text.ts';

type Props = { session: RoomSession };

/** Further than this from the end, in pixels, a reader has scrolled back and is left there. */
const NEAR_END = 40;

/** What the room itself says has no speaker, so that no member can pass for it. */
function Line({ line, code = '' }: { line: ChatLine; code?: string }) {
  const name = nameAmong(line.who, []);
  if (line.kind === 'said') {
    return (
      <p>
        <b>
          <span class="number">{line.who.number}</span> <bdi>{name}</bdi>{' '}
        </b>
        <bdi>{masked(line.text, code)}</bdi>
      </p>
    );
  }
  const wins = line.kind === 'corrected' ? line.wins : 0;
  return <p class="muted">{t(line.kind, { name: isolated(name), wins })}</p>;
}

export function Chat({ session: { client, chatDraft } }: Props) {
  const log = useRef<HTMLDivElement>(null);
  const element = log.current;
  const following = !element || element.scrollHeight - element.scrollTop - element.clientHeight < NEAR_END;
  useLayoutEffect(() => {
    if (following) log.current?.scrollTo(0, log.current.scrollHeight);
  });
  const code = client.player?.code ?? '';
  const setDraft = (text: string) => {
    chatDraft.value = [...text].slice(0, MAX_CHAT_LENGTH).join('');
  };
  const send = () => {
    const text = tidyText(chatDraft.peek(), MAX_CHAT_LENGTH);
    if (!text || client.connection.status !== 'open') return;
    client.request({ type: 'chat', text });
    setDraft('');
  };
  return (
    <section class="chat">
      <h2>{t('chat')}</h2>
      <div ref={log} class="chat-log scrolls" role="log" aria-label={t('chat')}>
        {client.chat.map((line, n) => (
          <Line key={n} line={line} code={code} />
        ))}
      </div>
      <TextBox
        label={t('chat')}
        placeholder={t('say')}
        value={chatDraft.value}
        concealed={beginsCode(chatDraft.value, code)}
        onInput={setDraft}
        onEnter={send}
      />
    </section>
  );
}

/** The latest lines of the chat, for a member who cannot see the lobby's. */
export function ChatTicker({ session }: Props) {
  return (
    <div class="chat-ticker" role="log" aria-label={t('chat')}>
      {session.recentChat.lines.value.map(({ line, at }, n) => (
        <Line key={`${at} ${n}`} line={line} code={session.client.player?.code} />
      ))}
    </div>
  );
}
