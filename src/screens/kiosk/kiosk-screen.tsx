import { useErrorBoundary } from 'preact/hooks';
import { IDLE_RANGE } from '../../net/arcade/settings.ts';
import { useActivity } from '../../shell/activity.ts';
import { between, oneOf, readWith } from '../../shell/options.ts';
import { warnOfStorage } from '../../shell/preferences.ts';
import type { Route } from '../../shell/router.ts';
import type { Screen } from '../../shell/screen.ts';
import { warn } from '../../ui/notices.tsx';
import { KioskData } from './data/kiosk-data.ts';
import { KioskStore } from './data/kiosk-store.ts';
import { Kiosk } from './kiosk.ts';
import type { Step } from './steps/step.ts';
import { IdleWarning } from './views/frame.tsx';

const OPTIONS = { idle: between(...IDLE_RANGE), pin: oneOf(['reset']) };
const store = new KioskStore(warnOfStorage);

function StepView({ kiosk, step }: { kiosk: Kiosk; step: Step }) {
  const [failed] = useErrorBoundary((error) => reportError(error));
  return (
    <div class={step.forOperator ? 'kiosk operated' : 'kiosk'}>
      {!failed && <Body step={step} />}
      <Leaving kiosk={kiosk} />
    </div>
  );
}

const Body = ({ step }: { step: Step }) => <>{step.view()}</>;
const Leaving = ({ kiosk }: { kiosk: Kiosk }) => <IdleWarning seconds={kiosk.leavingIn.value} />;

export async function kioskScreen(route: Route): Promise<Screen> {
  const { idle, pin, errors } = readWith(OPTIONS, route.query);
  for (const error of errors) warn(error());
  const data = await KioskData.open(store);
  if (pin) {
    data.change({ pin: null });
    // The option leaves the address, so that a reload does not also clear the next PIN.
    route.query.delete('pin');
    history.replaceState(null, '', `#/kiosk?${route.query}`);
  }
  return function KioskScreen({ shell }) {
    const kiosk = useActivity(shell, () => new Kiosk(shell, data, idle));
    const shown = kiosk.shown.value;
    return shown && <StepView key={shown.serial} kiosk={kiosk} step={shown.step} />;
  };
}
