import { useEffect, useMemo, useState } from 'preact/hooks';
import {
  faultOf,
  GOAL_NAMES,
  type Goal,
  type GoalAnswer,
  type GoalName,
  hasCount,
  MAX_GOAL_COUNT,
  MAX_PUZZLE_PIECES,
  openingRequest,
  type Puzzle,
  puzzleFrom,
  writePuzzleQuery,
} from '../../coach/puzzles/index.ts';
import { clearSizes } from '../../coach/solver/index.ts';
import type { Game } from '../../game/index.ts';
import { pageCoach } from '../../play/coach.ts';
import { t as puzzles } from '../../play/puzzles/text.ts';
import { faultText, verdictOf } from '../../play/puzzles/words.ts';
import { go, linkTo } from '../../shell/router.ts';
import { Choice } from '../../ui/fields.tsx';
import { copyText } from '../../ui/files.ts';
import { warn } from '../../ui/notices.tsx';
import { t as common } from '../../ui/text/common.ts';
import { Button, Overlay, Sheet } from '../../ui/widgets.tsx';
import { t } from './text.ts';

/** A goal is searched once it has stood for this long, so that stepping through values queues no searches. */
const SETTLE_MS = 250;

const upTo = (most: number) => Array.from({ length: most }, (_, n) => n + 1);
const nameOf = (name: GoalName) => (name === 'dig' ? t('digGoal') : common(name));

function likelyGoal({ well }: Game): Goal {
  const [size] = clearSizes({ masks: well.masks }).filter(({ rows }) => rows >= 4);
  return size ? { name: 'perfect', count: 1, pieces: size.pieces } : { name: 'lines', count: 4, pieces: 5 };
}

function useAnswer(puzzle: Puzzle): GoalAnswer | null {
  const [last, setLast] = useState<{ puzzle: Puzzle; answer: GoalAnswer } | null>(null);
  useEffect(() => {
    if (faultOf(puzzle)) return;
    const search = async () =>
      setLast({ puzzle, answer: await pageCoach().solveGoal(openingRequest(puzzle)) });
    const timer = setTimeout(() => search().catch(() => warn(puzzles('noCoach'))), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [puzzle]);
  return last?.puzzle === puzzle ? last.answer : null;
}

/** Gives the position a goal, says whether it can be met, and makes the link. */
export function ShareSheet({ game, onClose }: { game: Game; onClose(): void }) {
  const [goal, setGoal] = useState(() => likelyGoal(game));
  const puzzle = useMemo(() => puzzleFrom(game, goal), [game, goal]);
  const answer = useAnswer(puzzle);
  const fault = faultOf(puzzle);
  const path = () => `puzzle?${writePuzzleQuery(puzzle)}`;
  return (
    <Overlay>
      <Sheet class="share-puzzle" title={t('makePuzzle')} onClose={onClose}>
        <div class="scrolls">
          <Choice
            label={t('goal')}
            value={goal.name}
            choices={GOAL_NAMES}
            nameOf={nameOf}
            onChange={(name) =>
              setGoal({ ...goal, name, count: name === 'lines' || name === 'combo' ? 4 : 1 })
            }
          />
          {hasCount(goal.name) && (
            <Choice
              label={t('howMany')}
              value={goal.count}
              choices={upTo(MAX_GOAL_COUNT)}
              nameOf={String}
              onChange={(count) => setGoal({ ...goal, count })}
            />
          )}
          <Choice
            label={common('pieces')}
            value={goal.pieces}
            choices={upTo(MAX_PUZZLE_PIECES)}
            nameOf={String}
            onChange={(pieces) => setGoal({ ...goal, pieces })}
          />
        </div>
        <p role="status" data-solvable={answer ? String(answer.solution !== null) : undefined}>
          {fault ? faultText(fault) : verdictOf(answer)}
        </p>
        <div class="actions">
          <Button action="copy-puzzle" disabled={fault !== null} onClick={() => copyText(linkTo(path()))}>
            {t('copyLink')}
          </Button>
          <Button action="try-puzzle" disabled={fault !== null} onClick={() => go(path())}>
            {t('tryPuzzle')}
          </Button>
        </div>
      </Sheet>
    </Overlay>
  );
}
