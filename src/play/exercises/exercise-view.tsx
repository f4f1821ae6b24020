import './exercise.css';
import type { ComponentChildren } from 'preact';
import { openPlaces, targetOf } from '../../coach/exercises/index.ts';
import { actionOf } from '../../input/index.ts';
import { hintLabel } from '../../ui/key-card.tsx';
import { t as common } from '../../ui/text/common.ts';
import { Button } from '../../ui/widgets.tsx';
import { Controls, Corner, PlayedWells } from '../chrome.tsx';
import { CountdownView, PauseButton, PauseSheet } from '../session-view.tsx';
import { aimOf } from './aim.ts';
import { controlFor, MoveKeys } from './control-keys.tsx';
import { type ExerciseSession, SHORTCUTS } from './exercise-session.ts';
import { Places } from './places.tsx';
import { t } from './text.ts';

type PartProps = { session: ExerciseSession };

/** More rounds than this are counted in figures, and not in dots. */
const MAX_DOTS = 12;

function Rounds({ session }: PartProps) {
  const { rounds } = session.set;
  const round = session.round.value;
  if (rounds < 2) return null;
  const label = Number.isFinite(rounds) ? `${round + 1} / ${rounds}` : `${round + 1}`;
  return (
    <p class="exercise-rounds" data-stat="round" data-value={round + 1}>
      <span class={rounds > MAX_DOTS ? undefined : 'unseen'}>{label}</span>
      {rounds <= MAX_DOTS &&
        Array.from({ length: rounds }, (_, n) => <i key={n} data-reached={n <= round || undefined} />)}
    </p>
  );
}

function Aim({ session }: PartProps) {
  const standing = session.standing.value;
  const exercise = session.attempt.value?.exercise;
  if (!standing || !exercise) return null;
  const objective = exercise.objectives[standing.objective];
  const target = targetOf(objective);
  const left = exercise.maxPieces && exercise.maxPieces - standing.placed.length;
  return (
    <p class="exercise-aim" data-objective={objective.kind} data-outcome={standing.outcome ?? undefined}>
      <strong>{aimOf(objective)}</strong>
      {target > 1 && (
        <span data-stat="done" data-value={standing.done}>
          {Math.min(standing.done, target)} / {target}
        </span>
      )}
      {left !== undefined && (
        <span data-stat="pieces-left" data-value={left}>
          {t('piecesLeft', { count: left })}
        </span>
      )}
    </p>
  );
}

/** The verdict on the last piece, and the keys of the move that is shown. */
function Feedback({ session }: PartProps) {
  const { shell } = session;
  const note = session.note.value;
  const route = session.route.value;
  const moves = route ?? (note?.miss === 'finesse' && note.keys && [...note.keys, 'hard' as const]);
  return (
    <div class="exercise-feedback" role="status">
      {session.standing.value?.outcome === 'solved' && <p class="solved">{t('solved')}</p>}
      {note && (
        <p class="missed" data-miss={note.miss}>
          {t(note.miss)}
        </p>
      )}
      {moves && <MoveKeys shell={shell} moves={moves} />}
      {session.hint.value && !route && <p>{t('outOfReach')}</p>}
    </div>
  );
}

function Helpers({ session }: PartProps) {
  const { device, preferences } = session.shell;
  const shortcut = (name: keyof typeof SHORTCUTS) => {
    if (device.value === 'touch') return null;
    const control = SHORTCUTS[name][device.value];
    const bindings = preferences.current.value.controls.solo[device.value];
    if (actionOf(bindings, control)) return null;
    return <kbd>{control === 'Backspace' ? '⌫' : hintLabel(control, device.value, bindings)}</kbd>;
  };
  const choose = (act: () => unknown) => () => {
    session.resume();
    act();
  };
  return (
    <>
      {session.set.hints !== 'never' && session.set.hints !== 'always' && (
        <Button action="show-move" onClick={choose(() => session.showMove())}>
          {t('showMove')} {shortcut('hint')}
        </Button>
      )}
      {session.takesBack && (
        <Button action="take-back" onClick={choose(() => session.takeBack())}>
          {t('takeBack')} {shortcut('takeBack')}
        </Button>
      )}
    </>
  );
}

interface ExerciseViewProps extends PartProps {
  title: string;
  /** What the card says between its title and the objective. */
  about?: ComponentChildren;
  /** Leaves the places of a `place` objective unmarked, for a player who builds from memory. */
  hidesPlaces?: boolean;
  /** More buttons, for the card and the pause sheet. */
  buttons?: ComponentChildren;
  /** What lies over the screen, such as a sheet for when the phase is `over`. */
  children?: ComponentChildren;
}

/** An exercise's well, with a card that says what to do and how it is going. */
export function ExerciseView({ session, title, about, hidesPlaces, buttons, children }: ExerciseViewProps) {
  const { shell, presenter } = session;
  const phase = session.phase.value;
  const exercise = session.attempt.value?.exercise;
  const standing = session.standing.value;
  const nextMove = session.route.value?.at(0);
  const timed = exercise?.gravity || exercise?.attacks;
  const back = (
    <Button action="back" onClick={() => session.leave()}>
      {common('back')}
    </Button>
  );
  const over = () => (
    <>
      {exercise && standing && !standing.outcome && !hidesPlaces && (
        <Places pieces={openPlaces(exercise, standing)} />
      )}
      {timed && <CountdownView countdown={presenter.countdown} />}
    </>
  );
  return (
    <div class={timed ? 'play exercise timed' : 'play exercise'}>
      <aside class="exercise-card" aria-label={title} hidden={phase === 'over'} inert={phase === 'paused'}>
        <header>
          <h1>{title}</h1>
          <Rounds session={session} />
        </header>
        {about && <div class="exercise-about">{about}</div>}
        <Aim session={session} />
        <Feedback session={session} />
        <div class="actions">
          <Helpers session={session} />
          {buttons}
          {back}
        </div>
      </aside>
      <PlayedWells shell={shell} presenter={presenter} over={over} asked={nextMove && controlFor(nextMove)} />
      <Corner>{session.live && <PauseButton session={session} />}</Corner>
      {phase === 'paused' && (
        <PauseSheet
          session={session}
          buttons={
            <>
              <Helpers session={session} />
              {buttons}
              {back}
            </>
          }
        >
          <Controls shell={shell} />
        </PauseSheet>
      )}
      {children}
    </div>
  );
}
