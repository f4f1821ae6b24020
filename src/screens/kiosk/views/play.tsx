import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { formatTime } from '../../../ui/format.ts';
import { t as common } from '../../../ui/text/common.ts';
import { Overlay } from '../../../ui/widgets.tsx';
import { t } from '../text.ts';

export function TimeLeft({ seconds }: { seconds: ReadonlySignal<number | null> }) {
  if (seconds.value === null) return null;
  return (
    <p class="kiosk-limit kiosk-glass" role="timer">
      {t('timeLeft')} <b>{formatTime(seconds.value * 1000, 0)}</b>
    </p>
  );
}

export function Banner({ text, reason }: { text: string; reason?: string }) {
  return (
    <p class="round-banner" role="status">
      {text}
      {reason && <small>{reason}</small>}
    </p>
  );
}

interface PauseCardProps {
  quitting: boolean;
  onAnswer(quit: boolean): void;
  children: ComponentChildren;
}

export function PauseCard({ quitting, onAnswer, children }: PauseCardProps) {
  return (
    <Overlay>
      <section class="kiosk-pause kiosk-glass">
        <h1 class="kiosk-heading large">{common('paused')}</h1>
        <div class="actions">
          {[false, true].map((quit) => (
            <button
              key={quit}
              type="button"
              class="button"
              tabIndex={-1}
              data-action={quit ? 'quit' : 'resume'}
              aria-pressed={quit === quitting}
              onClick={() => onAnswer(quit)}
            >
              {quit ? t('quit') : common('resume')}
            </button>
          ))}
        </div>
        {children}
      </section>
    </Overlay>
  );
}
