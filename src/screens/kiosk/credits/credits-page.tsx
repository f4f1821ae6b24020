import { useState } from 'preact/hooks';
import { PRICE_RANGE } from '../../../net/arcade/settings.ts';
import { Choice, Row, Toggle } from '../../../ui/fields.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { controlLabel } from '../../../ui/key-card.tsx';
import { warn } from '../../../ui/notices.tsx';
import { Button } from '../../../ui/widgets.tsx';
import { t as named } from '../../settings/text.ts';
import { isGameControl } from '../stick.ts';
import { t } from '../text.ts';
import type { ControlsProps, PageProps } from '../views/operator-pages.tsx';
import { COIN_INPUTS, type CoinInput, rebound } from './coin-inputs.ts';
import type { Till } from './till.ts';

const PRICES = Array.from({ length: PRICE_RANGE[1] + 1 }, (_, price) => price);

export interface CreditsPageProps extends ControlsProps {
  till: Till;
  linkPrice?: number;
}

function CoinBinding({
  input,
  device,
  ...page
}: ControlsProps & { input: CoinInput; device: 'keys' | 'pad' }) {
  const { coinInputs, controls } = page.settings;
  const [waiting, setWaiting] = useState(false);
  const listen = async () => {
    setWaiting(true);
    const control = await page.capture(device);
    setWaiting(false);
    if (control === null) return;
    if (isGameControl(device, control, controls))
      warn(t('takenByGame', { control: controlLabel(control, device) }));
    else page.change({ coinInputs: rebound(coinInputs, input, device, control) });
  };
  const bound = coinInputs[input][device];
  const label = bound && controlLabel(bound, device);
  return (
    <span class={waiting ? 'slot waiting' : label ? 'slot' : 'slot empty'}>
      <button
        type="button"
        data-bind={input}
        data-device={device}
        aria-label={`${t(`input_${input}`)}, ${named(device)}: ${label ?? named('notBound')}`}
        onClick={listen}
      >
        {waiting ? (
          named(device === 'keys' ? 'waitingKey' : 'waitingPad')
        ) : (
          <span>
            <small>{named(device)}</small> {label ?? <Icon name="add" />}
          </span>
        )}
      </button>
    </span>
  );
}

export function PriceRows({ settings, change, linkPrice }: PageProps & { linkPrice?: number }) {
  return (
    <>
      <Choice
        label={t('price')}
        hint={linkPrice === undefined ? t('priceHint') : t('priceByLink', { price: linkPrice })}
        value={settings.price}
        choices={PRICES}
        nameOf={(count) => (count === 0 ? t('freePlay') : t('coinCount', { count }))}
        onChange={(price) => change({ price })}
      />
      <Toggle
        label={t('continues')}
        hint={t('continuesHint')}
        value={settings.continues}
        onChange={(continues) => change({ continues })}
      />
    </>
  );
}

export function CreditsPage({ till, linkPrice, ...page }: CreditsPageProps) {
  return (
    <>
      <PriceRows {...page} linkPrice={linkPrice} />
      <Row label={t('creditsNow', { count: till.credits.value })}>
        <Button action="give-credit" onClick={() => till.insert('service')}>
          {t('giveCredit')}
        </Button>
        <Button action="clear-credits" onClick={() => till.clearCredits()}>
          {t('clearCredits')}
        </Button>
      </Row>
      <h2>{t('coinInputs')}</h2>
      <p class="help">{t('coinInputsHelp')}</p>
      {COIN_INPUTS.map((input) => (
        <Row
          key={input}
          label={t(`input_${input}`)}
          hint={input === 'service' ? t('serviceHint') : undefined}
        >
          <CoinBinding {...page} input={input} device="keys" />
          <CoinBinding {...page} input={input} device="pad" />
        </Row>
      ))}
    </>
  );
}
