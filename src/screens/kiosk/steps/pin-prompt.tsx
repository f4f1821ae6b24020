import { signal } from '@preact/signals';
import type { Press } from '../../../input/index.ts';
import type { Phase } from '../../../shell/activity.ts';
import { PIN_LENGTH } from '../data/settings.ts';
import { t } from '../text.ts';
import { PinSheet } from '../views/keypad.tsx';
import type { KioskControl, PinPurpose, Step } from './step.ts';

/** Asks for the PIN, or twice for a new one. */
export class PinPrompt implements Step {
  readonly phase = signal<Phase>('menu');
  readonly forOperator = true;
  readonly minIdle = 20;
  private readonly typed = signal('');
  private readonly chosen = signal<string | null>(null);
  private readonly refusal = signal('');

  constructor(
    private readonly kiosk: KioskControl,
    private readonly purpose: PinPurpose,
  ) {}

  handlePress({ control, down }: Press): boolean {
    const digit = /^(?:Digit|Numpad)(\d)$/.exec(control)?.[1];
    if (digit && down) this.type(digit);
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
    const admitted = lockout.admits(typed, data.settings.peek().pin, now);
    const seconds = lockout.secondsLeft(now);
    if (admitted) this.kiosk.operate();
    else this.refusal.value = seconds > 0 ? t('pinLocked', { seconds }) : t('pinWrong');
  }

  private choose(typed: string): void {
    const chosen = this.chosen.peek();
    if (chosen === typed) {
      this.kiosk.data.change({ pin: typed });
      this.kiosk.operate(this.purpose === 'change' ? 'system' : 'games');
      return;
    }
    this.chosen.value = chosen ? null : typed;
    if (chosen) this.refusal.value = t('pinDiffers');
  }
}
