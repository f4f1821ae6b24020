import type { ComponentChildren } from 'preact';
import { t } from '../text.ts';
import { Prompt } from './frame.tsx';

interface WheelsProps {
  name: string;
  /** The wheel being turned. Past the last, none is. */
  at: number;
  letterAfter(by: number): string;
  onSteer(input: 'up' | 'down' | 'ok'): void;
}

export function Wheels({ name, at, letterAfter, onSteer }: WheelsProps) {
  const key = (input: 'up' | 'down' | 'ok', letter: string) => (
    <button type="button" class={input} tabIndex={-1} onClick={() => onSteer(input)}>
      {letter}
    </button>
  );
  return (
    <div class={at < name.length ? 'kiosk-wheels' : 'kiosk-wheels done'} data-initials={name}>
      {[...name].map((letter, n) => (
        <div key={n} aria-current={n === at}>
          {n === at && key('up', letterAfter(-1))}
          {key('ok', letter)}
          {n === at && key('down', letterAfter(1))}
        </div>
      ))}
    </div>
  );
}

interface PlayerCardProps {
  side: number;
  name: string;
  mark: string;
  place?: string;
  children: ComponentChildren;
}

export function PlayerCard({ side, name, mark, place, children }: PlayerCardProps) {
  return (
    <section class="kiosk-player kiosk-glass" data-side={side}>
      <h2>{name}</h2>
      <strong>{mark}</strong>
      {place ? <em class="badge">{place}</em> : <p class="muted">{t('noPlace')}</p>}
      {children}
    </section>
  );
}

interface ResultPageProps {
  headline: string;
  reason?: string;
  prompt: string;
  signing: boolean;
  onAgain(): void;
  children: ComponentChildren;
}

export function ResultPage({ headline, reason, prompt, signing, onAgain, children }: ResultPageProps) {
  return (
    <div class="kiosk-page">
      <div class="kiosk-body">
        <h1 class="kiosk-heading large">{headline}</h1>
        {reason && <p class="kiosk-about">{reason}</p>}
        <div class="kiosk-result">{children}</div>
      </div>
      {signing ? <p class="kiosk-help">{t('signHelp')}</p> : <Prompt text={prompt} onClick={onAgain} />}
    </div>
  );
}
