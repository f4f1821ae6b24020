import './kiosk.css';
import type { ComponentChildren } from 'preact';
import { Logo } from '../../../ui/logo.tsx';
import { t as common } from '../../../ui/text/common.ts';
import { t } from '../text.ts';

/** The operator's title, or else the logo. */
export function Marquee({ title, large }: { title: string; large?: boolean }) {
  // Han characters are about twice as wide as Latin capitals.
  const width = title.length + (title.match(/\p{Script=Han}/gu)?.length ?? 0);
  return (
    <header class={large ? 'kiosk-marquee large' : 'kiosk-marquee'} style={{ '--letters': width }}>
      {title.trim() ? <h1 class="own">{title}</h1> : <Logo />}
      {large && <p>{common('tagline')}</p>}
    </header>
  );
}

export function Prompt({ text, onClick }: { text: string; onClick(): void }) {
  return (
    <button type="button" class="kiosk-prompt" tabIndex={-1} data-action="start" onClick={onClick}>
      {text}
    </button>
  );
}

interface AttractFrameProps {
  slide: string;
  title: string | null;
  /** Until there is a PIN, the loop says how long to hold a button to set one. */
  setUpSeconds: number | null;
  onStart(): void;
  children: ComponentChildren;
}

export function AttractFrame({ slide, title, setUpSeconds, onStart, children }: AttractFrameProps) {
  return (
    <div class="kiosk-page kiosk-attract" data-slide={slide}>
      {title !== null && <Marquee title={title} />}
      {children}
      <Prompt text={t('pressAny')} onClick={onStart} />
      {setUpSeconds && <p class="kiosk-set-up">{t('setUp', { seconds: setUpSeconds })}</p>}
    </div>
  );
}

export function IdleWarning({ seconds }: { seconds: number | null }) {
  if (seconds === null) return null;
  return (
    <p class="kiosk-idle" role="timer">
      {t('stillThere')} <b>{seconds}</b>
    </p>
  );
}
