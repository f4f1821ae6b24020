import './operator.css';
import { MAX_TITLE_LENGTH } from '../../../net/arcade/settings.ts';
import { TextBox } from '../../../ui/fields.tsx';
import { Button, Overlay, Sheet } from '../../../ui/widgets.tsx';
import { PIN_LENGTH } from '../data/pin.ts';
import { t } from '../text.ts';

interface KeypadProps {
  keys: string;
  columns: number;
  onType(key: string): void;
  onErase(): void;
}

/** Keys on the screen, for typing with a stick and one button. */
export function Keypad({ keys, columns, onType, onErase }: KeypadProps) {
  return (
    <div class="kiosk-keypad" style={{ '--columns': columns }}>
      {[...keys].map((key, n) => (
        <button
          key={key}
          type="button"
          class="button"
          data-key={key}
          data-first={n === 0 || undefined}
          onClick={() => onType(key)}
        >
          {key === ' ' ? '␣' : key}
        </button>
      ))}
      <Button action="erase" onClick={onErase}>
        {t('erase')}
      </Button>
    </div>
  );
}

interface PinSheetProps extends Pick<KeypadProps, 'onType' | 'onErase'> {
  title: string;
  filled: number;
  refusal: string;
  onClose(): void;
}

export function PinSheet({ title, filled, refusal, onClose, ...typing }: PinSheetProps) {
  return (
    <Overlay>
      <Sheet class="kiosk-pin" title={title} onClose={onClose}>
        <div class="kiosk-dots">
          {Array.from({ length: PIN_LENGTH }, (_, n) => (
            <i key={n} class={n < filled ? 'filled' : ''} />
          ))}
        </div>
        <p role={refusal ? 'alert' : undefined}>{refusal}</p>
        <Keypad keys="1234567890" columns={3} {...typing} />
      </Sheet>
    </Overlay>
  );
}

interface TitleSheetProps {
  title: string;
  onChange(title: string): void;
  onClose(): void;
}

export function TitleSheet({ title, onChange, onClose }: TitleSheetProps) {
  const keep = (letters: string[]) => onChange(letters.slice(0, MAX_TITLE_LENGTH).join(''));
  return (
    <Sheet class="kiosk-title" title={t('title')} onClose={onClose}>
      <TextBox
        label={t('title')}
        value={title}
        placeholder="Stackglow"
        onInput={(text) => keep([...text])}
        onEnter={onClose}
      />
      <Keypad
        keys="ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 .,!?&'-#+@:"
        columns={10}
        onType={(key) => keep([...title, key])}
        onErase={() => keep([...title].slice(0, -1))}
      />
      <Button action="done" primary onClick={onClose}>
        {t('done')}
      </Button>
    </Sheet>
  );
}
