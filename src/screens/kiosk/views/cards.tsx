import { CubePicture } from '../../../ui/cube-picture.tsx';
import { t } from '../text.ts';

export interface Card {
  id: string;
  name: string;
  about: string;
  /** Its first piece gives the card its colour. */
  picture: string;
  best?: string;
}

export const PICTURES = {
  one: '.II. III. .II. .II. IIII',
  two: 'ZZZ. ..ZZ .ZZ. ZZ.. ZZZZ',
  easy: '..... ..... ..... S.... S.G.G',
  fair: '..... ..... ..O.. O.O.. O.O.G',
  tough: '....Z ....Z ..Z.Z Z.Z.Z Z.Z.Z',
};

/** How many cards the style sheet fits into a row. */
export function cardsInRow(count: number): number {
  return (innerWidth > innerHeight ? 4 : 2) + Number(count > 8);
}

interface CardsProps {
  heading: string;
  cards: Card[];
  chosen: number;
  onTake(index: number): void;
}

/** One question, answered by moving the stick along a row of cards. */
export function Cards({ heading, cards, chosen, onTake }: CardsProps) {
  return (
    <div class="kiosk-page">
      <section class="kiosk-body">
        <h1 class="kiosk-heading large">{heading}</h1>
        <div
          class={
            cards.length > 8
              ? 'kiosk-cards many crowded'
              : cards.length > 4
                ? 'kiosk-cards many'
                : 'kiosk-cards'
          }
        >
          {cards.map(({ id, name, picture, best }, n) => (
            <button
              key={id}
              type="button"
              class="kiosk-glass"
              tabIndex={-1}
              data-action={id}
              aria-current={n === chosen}
              style={{ '--tint': `var(--piece-${/[IOTSZJL]/.exec(picture)?.[0]})` }}
              onClick={() => onTake(n)}
            >
              <CubePicture rows={picture} />
              <strong>{name}</strong>
              <em>{best}</em>
            </button>
          ))}
        </div>
        <p class="kiosk-about" role="status">
          {cards[chosen].about}
        </p>
      </section>
      <p class="kiosk-help">{t('chooseHelp')}</p>
    </div>
  );
}
