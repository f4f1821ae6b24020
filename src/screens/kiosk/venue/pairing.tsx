import './venue.css';
import { signal } from '@preact/signals';
import type { Press } from '../../../input/index.ts';
import { PAIRING_CODE_LENGTH } from '../../../net/arcade/venue.ts';
import { faultOf } from '../../../net/arcade/venue-client.ts';
import type { Phase } from '../../../shell/activity.ts';
import { Overlay, Sheet } from '../../../ui/widgets.tsx';
import type { CoinInput } from '../credits/coin-inputs.ts';
import type { KioskControl, Step } from '../steps/step.ts';
import { digitOf } from '../stick.ts';
import { Keypad } from '../views/keypad.tsx';
import { t } from './text.ts';

/** Asks for the code that the operator's page has made, and pairs the cabinet with it. */
export class Pairing implements Step {
  readonly phase = signal<Phase>('menu');
  readonly forOperator = true;
  readonly takesText = true;
  readonly minIdle = 120;
  private readonly typed = signal('');
  private readonly refusal = signal('');
  private isShown = true;

  constructor(private readonly kiosk: KioskControl) {}

  stop(): void {
    this.isShown = false;
  }

  /** Only the operator gets here, so a coin key that is a digit was typed. */
  handleCoin(input: CoinInput, press: Press): void {
    if (digitOf(press)) this.kiosk.till.takeBack(input);
  }

  handlePress(press: Press): boolean {
    const digit = digitOf(press);
    if (digit && press.down) void this.type(digit);
    else if (press.control === 'Backspace' && press.down) this.erase();
    return digit !== undefined || press.control === 'Backspace';
  }

  view() {
    const [typed, refusal] = [this.typed.value, this.refusal.value];
    return (
      <Overlay>
        <Sheet class="kiosk-pin" title={t('pairingCode')} onClose={() => this.kiosk.operate('venue')}>
          <output class="kiosk-code" aria-busy={typed.length === PAIRING_CODE_LENGTH}>
            {Array.from({ length: PAIRING_CODE_LENGTH }, (_, n) => (
              <b key={n}>{typed[n]}</b>
            ))}
          </output>
          <p role={refusal ? 'alert' : undefined}>{refusal}</p>
          <Keypad
            keys="1234567890"
            columns={3}
            onType={(digit) => this.type(digit)}
            onErase={() => this.erase()}
          />
        </Sheet>
      </Overlay>
    );
  }

  private erase(): void {
    const typed = this.typed.peek();
    if (typed.length < PAIRING_CODE_LENGTH) this.typed.value = typed.slice(0, -1);
  }

  private async type(digit: string): Promise<void> {
    const code = this.typed.peek() + digit;
    if (code.length > PAIRING_CODE_LENGTH) return;
    this.typed.value = code;
    this.refusal.value = '';
    if (code.length < PAIRING_CODE_LENGTH) return;
    try {
      await this.kiosk.venue.pair(code);
      if (this.isShown) this.kiosk.operate('venue');
    } catch (error) {
      const fault = faultOf(error);
      this.typed.value = '';
      this.refusal.value = t(
        fault === 'unauthorized' ? 'wrongCode' : fault === 'tooMany' ? 'tooManyCodes' : 'noServer',
      );
    }
  }
}
