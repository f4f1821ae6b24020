import './mistakes.css';
import { ExerciseSession } from '../../play/exercises/exercise-session.ts';
import { ExerciseView } from '../../play/exercises/exercise-view.tsx';
import type { Card } from '../../play/mistakes/deck.ts';
import { storedDeck } from '../../play/mistakes/deck-store.ts';
import { explain } from '../../play/mistakes/reason-text.ts';
import { RESULTS_GUARD_MS } from '../../play/results/results.tsx';
import { useActivity } from '../../shell/activity.ts';
import { goBack } from '../../shell/router.ts';
import type { Shell } from '../../shell/shell.ts';
import { t as common } from '../../ui/text/common.ts';
import { Button, Overlay, Sheet } from '../../ui/widgets.tsx';
import { CardPicture } from './card-picture.tsx';
import { cardSet, isFirstTry } from './card-set.ts';
import { t } from './text.ts';

function Summary({ session, cards }: { session: ExerciseSession; cards: readonly Card[] }) {
  const solved = session.results.value.filter(isFirstTry).map(({ round }) => round);
  return (
    <Overlay late>
      <Sheet class="cards-summary" title={t('finished')} guardMs={RESULTS_GUARD_MS}>
        <p data-stat="first-tries" data-value={solved.length}>
          <strong>
            {solved.length} / {cards.length}
          </strong>{' '}
          {t('atFirstTry')}
        </p>
        <div class="scrolls played-cards">
          {cards.map((card, round) => (
            <span key={card.id} class={solved.includes(round) ? 'solved' : undefined}>
              <CardPicture card={card} />
            </span>
          ))}
        </div>
        <p class="muted">{t(solved.length === cards.length ? 'comeBackLater' : 'comeBackSoon')}</p>
        <div class="actions">
          <Button action="back" primary back onClick={() => session.leave()}>
            {common('back')}
          </Button>
          <Button action="restart" onClick={() => session.restart()}>
            {t('again')}
          </Button>
        </div>
      </Sheet>
    </Overlay>
  );
}

/** Plays some of the player's mistakes again, one after another. */
export function CardsView({ shell, cards }: { shell: Shell; cards: readonly Card[] }) {
  const session = useActivity(
    shell,
    () =>
      new ExerciseSession(
        shell,
        cardSet(cards, storedDeck(), () => goBack('deck')),
      ),
  );
  const round = session.round.value;
  const card = cards[round];
  const skip = () => session.openRound(round + 1);
  const about = (
    <div class="card-about">
      <CardPicture card={card} />
      <p>
        <b>{t('inTheGame')}</b> {explain(card.reason, card.played.type)}
      </p>
    </div>
  );
  return (
    <ExerciseView
      session={session}
      title={t('playAgain')}
      about={about}
      buttons={
        cards.length > 1 && (
          <Button action="skip" onClick={skip}>
            {t('skip')}
          </Button>
        )
      }
    >
      {session.phase.value === 'over' && <Summary session={session} cards={cards} />}
    </ExerciseView>
  );
}
