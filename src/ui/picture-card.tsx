import './picture-card.css';
import type { ComponentChildren } from 'preact';
import { CubePicture } from './cube-picture.tsx';

interface CardFaceProps {
  /** The rows of a `CubePicture`, or a drawing of another kind. */
  picture: ComponentChildren;
  name: string;
  about?: string;
}

/** What a button, link or list item of `.picture-cards` holds: a picture over a name and a line of help. */
export function CardFace({ picture, name, about }: CardFaceProps) {
  return (
    <>
      {typeof picture === 'string' ? <CubePicture rows={picture} /> : picture}
      <b>{name}</b>
      {about && <small>{about}</small>}
    </>
  );
}

/** Cards that explain steps, in their order. */
export function StepCards({ steps }: { steps: CardFaceProps[] }) {
  return (
    <ol class="picture-cards">
      {steps.map((step) => (
        <li key={step.name}>
          <CardFace {...step} />
        </li>
      ))}
    </ol>
  );
}

interface CardChoiceProps<T> {
  label: string;
  /** Each card has its choice in the attribute `data-NAME`. */
  name: string;
  choices: readonly T[];
  faceOf(choice: NoInfer<T>): CardFaceProps;
  isChosen(choice: NoInfer<T>): boolean;
  onPress(choice: NoInfer<T>): void;
}

/** Cards of which the chosen ones are lit. */
export function CardChoice<T extends string>({ label, name, choices, ...card }: CardChoiceProps<T>) {
  return (
    <fieldset class={`picture-cards ${name}-cards`} aria-label={label}>
      {choices.map((choice) => (
        <button
          key={choice}
          type="button"
          {...{ [`data-${name}`]: choice }}
          aria-pressed={card.isChosen(choice)}
          onClick={() => card.onPress(choice)}
        >
          <CardFace {...card.faceOf(choice)} />
        </button>
      ))}
    </fieldset>
  );
}
