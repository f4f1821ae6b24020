import { signal } from '@preact/signals';
import { MODES } from '../../../game/index.ts';
import { isMatch, KIOSK_GAMES, type KioskGameName } from '../../../net/arcade/modes.ts';
import { ranked } from '../../../net/arcade/scores.ts';
import type { Phase } from '../../../shell/activity.ts';
import { t as common } from '../../../ui/text/common.ts';
import { aboutMode } from '../../../ui/text/modes.ts';
import { BEGINNER_LINES } from '../games/beginner-game.tsx';
import type { Choice, Opponent } from '../games/game.ts';
import { pictureOf } from '../games/pictures.ts';
import type { MenuInput } from '../stick.ts';
import { t } from '../text.ts';
import { challengeCard } from '../venue/challenge-views.tsx';
import { type Card, Cards, cardsInRow, PICTURES } from '../views/cards.tsx';
import { formatScore } from '../views/tables.tsx';
import type { KioskControl, Step } from './step.ts';

const QUESTIONS = ['players', 'mode', 'opponent'] as const;
type Question = (typeof QUESTIONS)[number];
const OPPONENTS: Opponent[] = ['easy', 'fair', 'tough'];

/** How many play, which mode, and against which bot. A question with one answer is not asked. */
export class Choose implements Step {
  readonly phase = signal<Phase>('menu');
  private readonly question = signal<Question>('players');
  private readonly choice;
  /** Whether the first question has the card of a challenge, and whether that card is chosen. */
  private readonly canChallenge: boolean;
  private readonly challenging = signal(false);

  constructor(private readonly kiosk: KioskControl) {
    const [mode] = this.modesFor(1);
    this.choice = signal<Choice>(kiosk.visit.choice ?? { players: 1, mode, opponent: 'easy' });
    const { venue } = kiosk;
    this.canChallenge = venue.others.peek() > 0 && this.modesFor(1).includes('versus');
    this.challenging.value = this.canChallenge && venue.challenges.peek().length > 0;
    // The mode is asked even if there is only one, so that the press which woke the kiosk starts no game.
    if (this.answers('players').length === 1) this.question.value = 'mode';
  }

  steer(input: MenuInput): void {
    if (input === 'ok' || input === 'back') {
      this.move(input === 'ok' ? 1 : -1);
      return;
    }
    const answers = this.answers(this.question.peek());
    const by = input === 'left' || input === 'up' ? -1 : 1;
    const chosen = this.chosen(answers);
    const row = cardsInRow(answers.length);
    if (input === 'left' || input === 'right' || answers.length <= row)
      this.pick((chosen + by + answers.length) % answers.length);
    else if (chosen + by * row >= 0) this.pick(Math.min(answers.length - 1, chosen + by * row));
    this.kiosk.shell.sound.play('hover');
  }

  view() {
    const question = this.question.value;
    const answers = this.answers(question);
    const take = (index: number) => {
      this.pick(index);
      this.move(1);
    };
    return (
      <Cards
        key={question}
        heading={t(`ask_${question}`)}
        cards={answers.map(({ card }) => card)}
        chosen={this.chosen(answers)}
        onTake={take}
      />
    );
  }

  private chosen(answers: ReturnType<Choose['answers']>): number {
    if (this.challenging.value) return answers.length - 1;
    const current = this.choice.value[this.question.value];
    return answers.findIndex(({ value }) => value === current);
  }

  private pick(index: number): void {
    const question = this.question.peek();
    const { value } = this.answers(question)[index];
    this.challenging.value = value === 'challenge';
    if (value === 'challenge') return;
    const choice = { ...this.choice.peek(), [question]: value };
    const modes = this.modesFor(choice.players);
    // Passing over "two players" must not leave a newcomer on a match mode in place of the first card.
    const wanted = question === 'players' ? this.kiosk.visit.choice?.mode : choice.mode;
    this.choice.value = { ...choice, mode: modes.find((mode) => mode === wanted) ?? modes[0] };
  }

  private move(by: 1 | -1): void {
    const at = QUESTIONS.indexOf(this.question.peek());
    const ahead = by > 0 ? QUESTIONS.slice(at + 1) : QUESTIONS.slice(0, at).reverse();
    const next = ahead.find((question) => this.answers(question).length > 1);
    this.kiosk.shell.sound.play('click');
    if (by > 0 && this.challenging.peek()) this.kiosk.challenge();
    else if (next) this.question.value = next;
    else if (by > 0) this.kiosk.play(this.choice.peek());
    else this.kiosk.attract();
  }

  private modesFor(players: number): KioskGameName[] {
    const { modes, beginner } = this.kiosk.data.settings.peek();
    const offered = KIOSK_GAMES.filter((mode) => (mode === 'beginner' ? beginner : modes.includes(mode)));
    return offered.filter((mode) => players === 1 || isMatch(mode));
  }

  private answers(question: Question): { value: Choice[Question] | 'challenge'; card: Card }[] {
    const { players, mode } = this.choice.peek();
    if (question === 'players') {
      const ids = (['one', 'two'] as const).filter((_, n) => this.modesFor(n + 1).length > 0);
      const here = ids.map((id, n) => ({
        value: n + 1,
        card: { id, name: t(id), about: t(`${id}About`), picture: PICTURES[id] },
      }));
      return this.canChallenge
        ? [...here, { value: 'challenge', card: challengeCard(this.kiosk.venue) }]
        : here;
    }
    if (question === 'mode')
      return this.modesFor(players).map((value) => ({ value, card: this.cardOf(value) }));
    return (players === 1 && isMatch(mode) ? OPPONENTS : []).map((id) => ({
      value: id,
      card: { id, name: t(id), about: t(`${id}About`), picture: PICTURES[id] },
    }));
  }

  private cardOf(mode: KioskGameName): Card {
    if (mode === 'beginner') {
      const about = t('beginnerAbout', { lines: BEGINNER_LINES });
      return { id: mode, name: t(mode), about, picture: pictureOf(mode), best: t('startHere') };
    }
    const best = ranked(this.kiosk.scores, mode).at(0);
    return {
      id: mode,
      name: common(mode),
      about: mode === 'jump' ? common('jumpAbout') : aboutMode(mode, MODES[mode].goal?.standard),
      picture: pictureOf(mode),
      best: best && `${best.name} ${formatScore(mode, best.mark)}`,
    };
  }
}
