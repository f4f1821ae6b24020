import { useErrorBoundary } from 'preact/hooks';
import { IDLE_RANGE, PRICE_RANGE } from '../../net/arcade/settings.ts';
import { useActivity } from '../../shell/activity.ts';
import { writeOption } from '../../shell/kept-state.ts';
import { between, oneOf, readWith } from '../../shell/options.ts';
import { OWN_SERVER } from '../../shell/own-server.ts';
import { warnOfStorage } from '../../shell/preferences.ts';
import type { Route } from '../../shell/router.ts';
import type { Screen } from '../../shell/screen.ts';
import { warn } from '../../ui/notices.tsx';
import { Pictures } from './branding/pictures.ts';
import { Credits } from './credits/credits-view.tsx';
import { Till } from './credits/till.ts';
import { TillStore } from './credits/till-store.ts';
import { KioskData } from './data/kiosk-data.ts';
import { KioskStore } from './data/kiosk-store.ts';
import { Kiosk } from './kiosk.ts';
import type { Step } from './steps/step.ts';
import { ChallengeBanner } from './venue/challenge-views.tsx';
import { openVenueData } from './venue/venue-link.ts';
import { VenueStore } from './venue/venue-store.ts';
import { IdleWarning } from './views/frame.tsx';

const OPTIONS = { idle: between(...IDLE_RANGE), price: between(...PRICE_RANGE), pin: oneOf(['reset']) };
const store = new KioskStore(warnOfStorage);
const tillStore = new TillStore(warnOfStorage);
const venueStore = new VenueStore(warnOfStorage);
const pictures = new Pictures(warnOfStorage);

function StepView({ kiosk, step }: { kiosk: Kiosk; step: Step }) {
  const [failed] = useErrorBoundary((error) => reportError(error));
  const { accent, accent2 } = kiosk.data.settings.value;
  return (
    <div
      class={step.forOperator ? 'kiosk operated' : 'kiosk'}
      style={{ '--accent': accent, '--accent2': accent2 }}
    >
      {!failed && <Body step={step} />}
      <ChallengeBanner venue={kiosk.venue} step={step} />
      <Leaving kiosk={kiosk} />
    </div>
  );
}

const Body = ({ step }: { step: Step }) => <>{step.view()}</>;
const Leaving = ({ kiosk }: { kiosk: Kiosk }) => <IdleWarning seconds={kiosk.leavingIn.value} />;

export async function kioskScreen(route: Route): Promise<Screen> {
  const { pin, errors, ...link } = readWith(OPTIONS, route.query);
  for (const error of errors) warn(error());
  const [data, till, venue] = await Promise.all([
    KioskData.open(store),
    Till.open(tillStore),
    openVenueData(OWN_SERVER, venueStore),
    pictures.load(),
  ]);
  if (pin) {
    data.change({ pinHash: null });
    // The option leaves the address, so that a reload does not also clear the next PIN.
    route.query.delete('pin');
    writeOption('pin', null);
  }
  return function KioskScreen({ shell }) {
    const kiosk = useActivity(shell, () => new Kiosk(shell, { data, till, pictures, venue }, link));
    const shown = kiosk.shown.value;
    return (
      <>
        {shown && <StepView key={shown.serial} kiosk={kiosk} step={shown.step} />}
        <Credits kiosk={kiosk} />
      </>
    );
  };
}
