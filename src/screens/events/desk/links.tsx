import { useState } from 'preact/hooks';
import { EVENT_PAGES } from '../../../net/events/index.ts';
import { Toggle } from '../../../ui/fields.tsx';
import { copyText } from '../../../ui/files.ts';
import { CardFace } from '../../../ui/picture-card.tsx';
import { Button } from '../../../ui/widgets.tsx';
import { useAddresses } from '../../online/addresses.ts';
import { t as online } from '../../online/text.ts';
import { JoinCard } from '../join-card.tsx';
import type { DeskProps } from './desk.ts';
import { t } from './text.ts';

const PICTURES = {
  watch: 'WWWW.WWWW ......... .II...TT. .II...TT. .II...TT.',
  two: 'WWWW.WWWW ......... I..T.S..Z I..T.S..Z I..T.S..Z',
  bracket: 'IIIG..... ...G..... ...GGGOOO ...G..... TTTG.....',
  next: 'O.WWWWWWW ......... S.GGGGGG. ......... S.GGGGG..',
  page: '....W.... ...OOO... IIIOOO... IIIOOOLLL IIIOOOLLL',
  desk: '...GGG... ...G.G... ..ZZZZZ.. ..ZZ.ZZ.. ..ZZZZZ..',
};

/** The QR code that players scan. */
export function Invitation({ labels: { view } }: Pick<DeskProps, 'labels'>) {
  const { addresses, server, putNextFirst } = useAddresses();
  return (
    <aside class="event-column">
      <JoinCard event={view} server={server} />
      {addresses?.length === 0 && <small class="muted">{online('localOnly')}</small>}
      <Button action="copy-link" onClick={() => copyText(`${server}#/${EVENT_PAGES.join(view.key)}`)}>
        {online('copyLink')}
      </Button>
      {addresses && addresses.length > 1 && (
        <Button action="next-address" onClick={putNextFirst}>
          {online('nextAddress')}
        </Button>
      )}
    </aside>
  );
}

export function Links({ desk, labels: { view } }: DeskProps) {
  const { server } = useAddresses();
  const [transparent, setTransparent] = useState(false);
  const onAir = (...options: string[]) => {
    const query = [...options, ...(transparent ? ['background=transparent'] : [])].join('&');
    return `${EVENT_PAGES.watch(view.key)}${query && `?${query}`}`;
  };
  const paths = [
    ['watch', onAir()],
    ['two', onAir('matches=2')],
    ['bracket', onAir('show=bracket')],
    ['next', onAir('show=next')],
    ['page', EVENT_PAGES.page(view.key)],
    ['desk', EVENT_PAGES.desk(view.key, desk.client.secret)],
  ] as const;
  return (
    <div class="scrolls event-column narrow">
      <ul class="picture-cards desk-links">
        {paths.map(([name, path]) => (
          <li key={name}>
            <CardFace picture={PICTURES[name]} name={t(`link_${name}`)} about={t(`about_${name}`)} />
            <div class="actions">
              <Button
                action={`copy-${name}`}
                onClick={() => copyText(`${server}#/${path}`, { secret: name === 'desk' })}
              >
                {t('copy')}
              </Button>
              <a
                class="button"
                data-action={`open-${name}`}
                href={`#/${path}`}
                target="_blank"
                rel="noreferrer"
              >
                {t('open')}
              </a>
            </div>
          </li>
        ))}
      </ul>
      <Toggle label={t('transparent')} value={transparent} onChange={setTransparent} />
    </div>
  );
}
