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

interface Answer {
  action: string;
  label: string;
}

interface QuestionProps {
  class?: string;
  heading: string;
  yes: Answer;
  no: Answer;
  /** Whether the stick is on `yes`. */
  chosen: boolean;
  onAnswer(yes: boolean): void;
  children: ComponentChildren;
}

/** Two answers over the game, between which the stick moves. */
export function Question({ class: kind = '', heading, yes, no, chosen, onAnswer, children }: QuestionProps) {
  return (
    <Overlay>
      <section class={`kiosk-pause kiosk-glass ${kind}`}>
        <h1 class="kiosk-heading large">{heading}</h1>
        {children}
        <div class="actions">
          {[yes, no].map((answer) => (
            <button
              key={answer.action}
              type="button"
              class="button"
              tabIndex={-1}
              data-action={answer.action}
              aria-pressed={(answer === yes) === chosen}
              onClick={() => onAnswer(answer === yes)}
            >
              {answer.label}
            </button>
          ))}
        </div>
      </section>
    </Overlay>
  );
}

interface PauseCardProps {
  quitting: boolean;
  onAnswer(quit: boolean): void;
  children: ComponentChildren;
}

export function PauseCard({ quitting, onAnswer, children }: PauseCardProps) {
  return (
    <Question
      heading={common('paused')}
      yes={{ action: 'resume', label: common('resume') }}
      no={{ action: 'quit', label: t('quit') }}
      chosen={!quitting}
      onAnswer={(resume) => onAnswer(!resume)}
    >
      {children}
    </Question>
  );
}
