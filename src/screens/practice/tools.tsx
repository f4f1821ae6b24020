import { useState } from 'preact/hooks';
import { makeFumen } from '../../game/fumen.ts';
import { MAX_QUEUE, PIECE_TYPES, packSetup, WIDTH } from '../../game/index.ts';
import { saveReplay } from '../../play/replays/buttons.tsx';
import { copyLine } from '../../play/replays/fumen-button.tsx';
import { soloReplay } from '../../play/replays/storing.ts';
import { t as results } from '../../play/results/text.ts';
import { linkTo } from '../../shell/router.ts';
import { Choice, TextBox, Toggle } from '../../ui/fields.tsx';
import { copyText } from '../../ui/files.ts';
import { warn } from '../../ui/notices.tsx';
import { t as common } from '../../ui/text/common.ts';
import { causeOf, t as messages } from '../../ui/text/messages.ts';
import { Button } from '../../ui/widgets.tsx';
import type { PracticeSession } from './practice-session.ts';
import { t } from './text.ts';

type ToolProps = { session: PracticeSession };

const TEST_GARBAGE_ROWS = 2;

/** Gives the keys back to the game, or to Start if it is waiting. */
function leaveBox(): void {
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  document.querySelector<HTMLElement>('.practice-start button')?.focus();
}

function Queue({ session }: ToolProps) {
  const [text, setText] = useState('');
  const submit = () => {
    const queue = text.normalize('NFKC').replace(/[\s,]/g, '').toUpperCase();
    if (queue.length > MAX_QUEUE || /[^IOTSZJL]/.test(queue))
      return warn(t('badQueue', { most: MAX_QUEUE, text: text.slice(0, 40) }));
    session.setQueue(queue);
    setText('');
    leaveBox();
  };
  return (
    <>
      <h2>{t('queue')}</h2>
      <div class="actions entry">
        <TextBox
          label={t('queue')}
          placeholder={t('queueExample')}
          value={text}
          onInput={setText}
          onEnter={submit}
        />
        <Button action="set-queue" onClick={submit}>
          {t('setQueue')}
        </Button>
      </div>
      <div class="actions">
        {PIECE_TYPES.map((piece) => (
          <button
            key={piece}
            type="button"
            class="piece-key"
            style={{ '--tint': `var(--piece-${piece})` }}
            aria-label={t('queuePieces', { piece })}
            onClick={() => setText(text + piece)}
          >
            {piece}
          </button>
        ))}
      </div>
    </>
  );
}

function Fumen({ session }: ToolProps) {
  const [text, setText] = useState('');
  const load = () => {
    try {
      session.openFumen(text);
      setText('');
      leaveBox();
    } catch (error) {
      warn(messages('cannotOpen', { name: messages('theFumen'), cause: causeOf(error) }));
    }
  };
  const copyFumen = () => {
    try {
      void copyText(makeFumen(session.currentPosition()));
    } catch {
      warn(t('tooTallForFumen'));
    }
  };
  return (
    <>
      <h2>{t('fumen')}</h2>
      <div class="actions entry">
        <TextBox
          label={t('fumen')}
          placeholder={t('fumenExample')}
          value={text}
          onInput={setText}
          onEnter={load}
        />
        <Button action="load-fumen" onClick={load}>
          {t('import')}
        </Button>
      </div>
      <div class="actions">
        <Button action="copy-fumen" onClick={copyFumen}>
          {t('copyFumen')}
        </Button>
        <Button action="copy-line" onClick={() => copyLine(session.line)}>
          {t('copyLine')}
        </Button>
        <Button
          action="share-position"
          onClick={() => copyText(linkTo(`practice?position=${packSetup(session.currentSetup)}`))}
        >
          {t('copyLink')}
        </Button>
        <Button action="make-puzzle" onClick={() => session.share()}>
          {t('makePuzzle')}
        </Button>
      </div>
    </>
  );
}

function Hold({ session }: ToolProps) {
  return (
    <Choice
      label={common('hold')}
      value={session.held.value}
      choices={[null, ...PIECE_TYPES]}
      nameOf={(piece) => piece ?? t('empty')}
      onChange={(hold) => session.change({ hold })}
    />
  );
}

export function Tools({ session }: ToolProps) {
  const device = session.shell.device.value;
  const touch = device === 'touch';
  const tool = (action: string, name: Parameters<typeof t>[0], use: () => void) => (
    <Button action={action} onClick={use}>
      {t(name)}
    </Button>
  );
  return (
    <>
      <small>{t(touch ? 'touchPaintHelp' : 'paintHelp')}</small>
      <div class="actions">
        {tool('undo', 'undo', () => session.travel('undo'))}
        {tool('redo', 'redo', () => session.travel('redo'))}
        {tool('hint', 'hint', () => session.hint())}
      </div>
      {!touch && <small>{t(device === 'pad' ? 'padShortcuts' : 'shortcuts')}</small>}
      <div class="actions">
        {tool('add-garbage', 'addGarbage', () =>
          session.addGarbage(TEST_GARBAGE_ROWS, Math.floor(Math.random() * WIDTH)),
        )}
        {tool('clear', 'clearWell', () => session.change({ board: [] }))}
      </div>
      <Toggle label={t('gravity')} value={session.gravity.value} onChange={(on) => session.setGravity(on)} />
      <Toggle
        label={t('findClears')}
        value={session.findsClears.value}
        onChange={(on) => session.setFindsClears(on)}
      />
      <Hold session={session} />
      <Queue session={session} />
      <Fumen session={session} />
      {session.started && (
        <div class="actions">
          <Button action="save-replay" once onClick={() => saveReplay(soloReplay(session.run))}>
            {results('saveReplay')}
          </Button>
        </div>
      )}
    </>
  );
}
