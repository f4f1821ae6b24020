import './kiosk.css';
import type { ComponentChildren } from 'preact';
import { Logo } from '../../../ui/logo.tsx';
import { t as common } from '../../../ui/text/common.ts';
import { t } from '../text.ts';

export interface Brand {
  title: string;
  /** The address of the operator's logo. */
  logo?: string;
}

/** The operator's logo and title, or else the game's logo. */
export function Marquee({ title, logo, large }: Brand & { large?: boolean }) {
  // Han characters are about twice as wide as Latin capitals.
  const width = title.length + (title.match(/\p{Script=Han}/gu)?.length ?? 0);
  return (
    <header class={large ? 'kiosk-marquee large' : 'kiosk-marquee'} style={{ '--letters': width }}>
      {logo && <img src={logo} alt={title.trim() ? '' : t('logo')} />}
      {title.trim() ? <h1 class="own">{title}</h1> : !logo && <Logo />}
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
  brand: Brand | null;
  prompt: string;
  /** A new count shakes the prompt. */
  refusals: number;
  /** Until there is a PIN, the loop says how long to hold a button to set one. */
  setUpSeconds: number | null;
  onStart(): void;
  children: ComponentChildren;
}

export function AttractFrame({
  slide,
  brand,
  prompt,
  refusals,
  setUpSeconds,
  onStart,
  children,
}: AttractFrameProps) {
  return (
    <div class="kiosk-page kiosk-attract" data-slide={slide} data-refused={refusals > 0 || undefined}>
      {brand && <Marquee {...brand} />}
      {children}
      <Prompt key={refusals} text={prompt} onClick={onStart} />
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
