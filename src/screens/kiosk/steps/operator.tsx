import { signal } from '@preact/signals';
import type { Press, Profile } from '../../../input/index.ts';
import { writeScores } from '../../../net/arcade/scores.ts';
import type { Phase } from '../../../shell/activity.ts';
import { navigateByPad } from '../../../ui/navigation.ts';
import { Capture } from '../../settings/capture.ts';
import { exportFile } from '../export-file.ts';
import type { MenuInput } from '../stick.ts';
import { t } from '../text.ts';
import { type OperatorPage, OperatorSheet } from '../views/operator.tsx';
import type { KioskControl, Step } from './step.ts';

const WIDGET_KEYS = /^(Arrow.*|Enter|Space|Escape)$/;
const AS_PAD: Record<MenuInput, string> = {
  ok: 'button0',
  back: 'button1',
  up: 'button12',
  down: 'button13',
  left: 'button14',
  right: 'button15',
};

/** Steers the app's widgets with the cabinet's controls. It returns false for a key that the widgets handle themselves. */
export function steerWidgets(press: Press, input: MenuInput, profile: Profile): boolean {
  if (press.device === 'keys' && WIDGET_KEYS.test(press.control)) return false;
  // Modifiers and function keys do nothing here, since they are more often part of a shortcut than a button.
  if (!/^(Shift|Control|Alt|Meta|Tab|F\d)/.test(press.control))
    navigateByPad({ ...press, control: AS_PAD[input] }, profile);
  return true;
}

/** The settings behind the PIN. Each change is in force and on disk at once. */
export class Operator implements Step {
  readonly phase = signal<Phase>('menu');
  readonly forOperator = true;
  readonly minIdle = 120;
  private readonly capture = new Capture();

  constructor(
    private readonly kiosk: KioskControl,
    private readonly firstPage: OperatorPage = 'games',
  ) {}

  get capturing(): boolean {
    return this.capture.isWaiting;
  }

  stop(): void {
    this.capture.cancel();
  }

  handlePress(press: Press): boolean {
    return this.capture.handlePress(press);
  }

  view() {
    const { kiosk } = this;
    const { data, shell } = kiosk;
    const offline = Boolean(navigator.serviceWorker?.controller);
    return (
      <OperatorSheet
        firstPage={this.firstPage}
        settings={data.settings.value}
        change={(values) => data.change(values)}
        linkIdle={kiosk.link.idle}
        linkPrice={kiosk.link.price}
        till={kiosk.till}
        pictures={kiosk.pictures}
        capture={this.capture.next}
        scores={data.scores.value}
        onErase={(scores) => data.erase(scores)}
        onExport={() => exportFile('scores', 'json', writeScores(data.scores.peek()))}
        checks={[
          { good: kiosk.wakeLock.value === 'held', text: t(`wake_${kiosk.wakeLock.value}`) },
          { good: offline, text: t(offline ? 'offlineReady' : 'offlineMissing') },
          { good: shell.soundState.value === 'running', text: t(`sound_${shell.soundState.value}`) },
        ]}
        venue={kiosk.venue}
        onPair={() => kiosk.pair()}
        onNewPin={() => kiosk.askForPin('change')}
        onLeave={() => kiosk.leave()}
        onClose={() => kiosk.attract()}
      />
    );
  }
}
