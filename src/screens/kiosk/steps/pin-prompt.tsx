import { signal } from '@preact/signals';
import type { Press } from '../../../input/index.ts';
import type { Phase } from '../../../shell/activity.ts';
import type { CoinInput } from '../credits/coin-inputs.ts';
import { hashPin, isPin, PIN_LENGTH } from '../data/pin.ts';
import { digitOf } from '../stick.ts';
import { t } from '../text.ts';
import { PinSheet } from '../views/keypad.tsx';
import type { KioskControl, PinPurpose, Step } from './step.ts';

/** Asks for the PIN, or twice for a new one. */
export class PinPrompt implements Step {
  readonly phase = signal<Phase>('menu');
  readonly forOperator = true;
  readonly minIdle = 20;
  readonly takesText = true;
  private readonly typed = signal('');
  private readonly chosen = signal<string | null>(null);
  private readonly refusal = signal('');
  /** A digit that is also a coin input counts as a coin at once, and is taken back if the PIN turns out right. */
  private typedCoins: CoinInput[] = [];

  constructor(
    private readonly kiosk: KioskControl,
    private readonly purpose: PinPurpose,
  ) {}

  handleCoin(input: CoinInput, press: Press): void {
    if (digitOf(press)) this.typedCoins.push(input);
  }

  handlePress(press: Press): boolean {
    const digit = digitOf(press);
    if (digit && press.down) this.type(digit);
    return digit !== undefined;
  }

  view() {
    const asks = this.chosen.value ? 'repeat' : this.purpose === 'enter' ? 'enter' : 'choose';
    const erase = () => {
      this.typed.value = this.typed.value.slice(0, -1);
    };
    return (
      <PinSheet
        title={t(`pin_${asks}`)}
        filled={this.typed.value.length}
        refusal={this.refusal.value}
        onType={(digit) => this.type(digit)}
        onErase={erase}
        onClose={() => (this.purpose === 'change' ? this.kiosk.operate('system') : this.kiosk.attract())}
      />
    );
  }

  private type(digit: string): void {
    const typed = this.typed.peek() + digit;
    this.refusal.value = '';
    this.typed.value = typed.length < PIN_LENGTH ? typed : '';
    if (typed.length < PIN_LENGTH) return;
    if (this.purpose === 'enter') this.check(typed);
    else this.choose(typed);
  }

  private check(typed: string): void {
    const { lockout, data } = this.kiosk;
    const now = performance.now();
    const admitted = lockout.admits(isPin(typed, data.settings.peek().pinHash), now);
    const seconds = lockout.secondsLeft(now);
    if (admitted) this.admit();
    else this.refuse(seconds > 0 ? t('pinLocked', { seconds }) : t('pinWrong'));
  }

  private choose(typed: string): void {
    const chosen = this.chosen.peek();
    if (chosen === typed) {
      this.kiosk.data.change({ pinHash: hashPin(typed) });
      this.admit();
      return;
    }
    this.chosen.value = chosen ? null : typed;
    if (chosen) this.refuse(t('pinDiffers'));
  }

  private admit(): void {
    for (const input of this.typedCoins) this.kiosk.till.takeBack(input);
    this.kiosk.operate(this.purpose === 'change' ? 'system' : 'games');
  }

  private refuse(reason: string): void {
    this.refusal.value = reason;
    this.typedCoins = [];
  }
}
