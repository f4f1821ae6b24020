import { signal } from '@preact/signals';
import { Icon } from './icon.tsx';
import { t } from './text/common.ts';

interface Notice {
  text: string;
  role: 'alert' | 'status';
}

const SHOWN_MS = { alert: 12_000, status: 2200 };
const MAX_SHOWN = 6;
const notices = signal<Notice[]>([]);

function dismiss(notice: Notice): void {
  notices.value = notices.peek().filter((other) => other !== notice);
}

function post(notice: Notice): void {
  const kept = notices.peek().filter((other) => other.text !== notice.text && other.role === 'alert');
  notices.value = [...kept, notice].slice(-MAX_SHOWN);
  setTimeout(() => dismiss(notice), SHOWN_MS[notice.role]);
}

/** Tells the player of an error, until it is dismissed or times out. */
export function warn(text: string): void {
  post({ text, role: 'alert' });
}

/** Tells the player briefly that something worked. It replaces the last such notice. */
export function inform(text: string): void {
  post({ text, role: 'status' });
}

export function Notices() {
  return (
    <div class="notices">
      {notices.value.map((notice) => (
        <div key={notice.text} class="notice" role={notice.role}>
          <span>{notice.text}</span>
          {notice.role === 'alert' && (
            <button type="button" class="icon-button" aria-label={t('close')} onClick={() => dismiss(notice)}>
              <Icon name="close" />
            </button>
          )}
        </div>
      ))}
    </div>
  );
}
