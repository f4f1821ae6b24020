import { KIOSK_MODES } from '../../net/arcade/modes.ts';
import { tablesOf } from '../../net/arcade/scores.ts';
import { replayRouteOf, type SharedScore } from '../../net/arcade/venue.ts';
import { useOption } from '../../shell/kept-state.ts';
import { go } from '../../shell/router.ts';
import { Row } from '../../ui/fields.tsx';
import { formatDate } from '../../ui/format.ts';
import { inform } from '../../ui/notices.tsx';
import { CardChoice } from '../../ui/picture-card.tsx';
import { t as common } from '../../ui/text/common.ts';
import { Button, IconButton } from '../../ui/widgets.tsx';
import { pictureOf } from '../kiosk/games/pictures.ts';
import { t as kiosk } from '../kiosk/text.ts';
import { formatScore } from '../kiosk/views/tables.tsx';
import { askFirst } from './question.tsx';
import { t } from './text.ts';
import type { VenueState } from './venue-state.ts';

function ScoreRow({ state, score, place }: { state: VenueState; score: SharedScore; place: number }) {
  const { name, mode, entry, cabinet, date } = score;
  const mark = formatScore(mode, score.mark);
  const remove = () =>
    askFirst({
      title: t('removeScore'),
      text: t('removeScoreWarning', { name, mark, mode: common(mode) }),
      yes: t('remove'),
      onYes: async () => (await state.act((client) => client.remove({ entry }))) && inform(t('scoreRemoved')),
    });
  return (
    <li data-name={name}>
      <b class="operator-place" data-place={place}>
        {place}
      </b>
      <span class="operator-who">
        <b>{name}</b>
        <small>
          <bdi>{cabinet}</bdi> · {formatDate(date)}
        </small>
      </span>
      <strong>{mark}</strong>
      <IconButton
        action="watch"
        icon="play"
        label={t('watch', { name })}
        onClick={() => go(replayRouteOf(mode, score.game))}
      />
      <IconButton action="remove-score" icon="remove" label={t('removeOf', { name })} onClick={remove} />
    </li>
  );
}

export function ScoresPage({ state }: { state: VenueState }) {
  const scores = state.scores.value;
  const modes = KIOSK_MODES.filter((mode) => scores.some((score) => score.mode === mode));
  const [chosen, choose] = useOption('game');
  const mode = modes.find((each) => each === chosen) ?? modes.at(0);
  if (!mode) return <p class="muted">{t('noScores')}</p>;
  const tables = tablesOf(scores, mode, Date.now());
  const clear = () =>
    askFirst({
      title: t('removeForGood'),
      text: t('clearWarning', { mode: common(mode) }),
      yes: t('clear'),
      onYes: () => state.act((client) => client.clear(mode)),
    });
  return (
    <>
      <CardChoice
        label={t('game')}
        name="scored"
        choices={modes}
        faceOf={(each) => ({ picture: pictureOf(each), name: common(each) })}
        isChosen={(each) => each === mode}
        onPress={choose}
      />
      {(['today', 'allTime'] as const).map(
        (span) =>
          tables[span].length > 0 && (
            <section key={span} data-table={span}>
              <h2>{kiosk(span)}</h2>
              <ol class="operator-list">
                {tables[span].map((score, n) => (
                  <ScoreRow key={score.entry} state={state} score={score} place={n + 1} />
                ))}
              </ol>
            </section>
          ),
      )}
      <Row label={t('clearWhat', { mode: common(mode) })}>
        <Button action="clear" onClick={clear}>
          {t('clear')}
        </Button>
      </Row>
    </>
  );
}
