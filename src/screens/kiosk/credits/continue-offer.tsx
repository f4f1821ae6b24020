import { signal } from '@preact/signals';
import type { KioskControl } from '../steps/step.ts';
import type { MenuInput } from '../stick.ts';
import { t } from '../text.ts';
import { Question } from '../views/play.tsx';
import { coinsWanted } from './credits-view.tsx';

const OFFER_SECONDS = 10;

/** Counts down while the player decides whether to pay for a continue. */
export class ContinueOffer {
  private readonly secondsLeft = signal(OFFER_SECONDS);
  /** It starts on "no", so that a player who is still hammering a button spends nothing. */
  private readonly accepting = signal(false);
  private endsAt = 0;

  constructor(
    private readonly kiosk: KioskControl,
    private readonly onAnswer: (accepted: boolean) => void,
  ) {
    this.restartClock();
  }

  /** A coin says "yes", and gives time to find the next one. */
  handleCoin(): void {
    this.accepting.value = true;
    this.restartClock();
  }

  steer(input: MenuInput): void {
    if (input === 'ok' || input === 'back') this.answer(input === 'ok' && this.accepting.peek());
    else this.accepting.value = input === 'left' || input === 'up';
  }

  frame(now: number): void {
    const seconds = Math.min(OFFER_SECONDS, Math.ceil((this.endsAt - now) / 1000));
    if (seconds <= 0) {
      this.onAnswer(false);
    } else if (seconds !== this.secondsLeft.peek()) {
      this.secondsLeft.value = seconds;
      this.kiosk.shell.sound.play('count');
    }
  }

  view() {
    const { kiosk } = this;
    const seconds = this.secondsLeft.value;
    return (
      <Question
        class="kiosk-continue"
        heading={t('continueQuestion')}
        yes={{ action: 'continue', label: coinsWanted(kiosk) ?? t('continueFor', { count: kiosk.price }) }}
        no={{ action: 'decline', label: t('noThanks') }}
        chosen={this.accepting.value}
        onAnswer={(accepted) => this.answer(accepted)}
      >
        <b key={seconds} role="timer">
          {seconds}
        </b>
        <p>{t('continueAbout')}</p>
      </Question>
    );
  }

  private restartClock(): void {
    this.endsAt = this.kiosk.shell.now() + OFFER_SECONDS * 1000;
  }

  private answer(accepted: boolean): void {
    if (accepted && !this.kiosk.canPay) this.kiosk.shell.sound.play('refuse');
    else this.onAnswer(accepted);
  }
}
