import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { t as common } from '../../ui/text/common.ts';
import { Button, Overlay, Sheet } from '../../ui/widgets.tsx';

interface Question {
  title: string;
  text: string;
  /** The label of the button that goes ahead. */
  yes: string;
  onYes(): void;
}

const open = signal<Question | null>(null);

function close(): void {
  open.value = null;
}

/** Asks before something that cannot be undone. */
export function askFirst(question: Question): void {
  open.value = question;
}

export function QuestionSheet() {
  const question = open.value;
  useEffect(() => close, []);
  if (!question) return null;
  const goAhead = () => {
    close();
    question.onYes();
  };
  return (
    <Overlay>
      <Sheet title={question.title} onClose={close}>
        <p>{question.text}</p>
        <div class="actions">
          <Button action="keep" primary onClick={close}>
            {common('back')}
          </Button>
          <Button action="confirm" onClick={goAhead}>
            {question.yes}
          </Button>
        </div>
      </Sheet>
    </Overlay>
  );
}
