import { useEffect, useState } from 'preact/hooks';
import type { FoundPlayer, Subject } from '../../net/arcade/venue.ts';
import { useDraft } from '../../shell/use-draft.ts';
import { TextBox } from '../../ui/fields.tsx';
import { inform } from '../../ui/notices.tsx';
import { Button, IconButton } from '../../ui/widgets.tsx';
import { askFirst } from './question.tsx';
import { t } from './text.ts';
import type { VenueState } from './venue-state.ts';

/** The id in a replay's link, or the text itself. */
const entryIn = (text: string) => /[?&](?:entry|race)=(\w+)/.exec(text)?.[1] ?? text.trim();

/** What `stackglow players`, `remove` and `allow` do. */
export function PlayersPage({ state }: { state: VenueState }) {
  const [typed, setTyped] = useDraft('player', '');
  const [link, setLink] = useDraft('entry', '');
  const [found, setFound] = useState<{ name: string; players: FoundPlayer[] } | null>(null);
  const [bars, setBars] = useState<Subject[]>([]);

  const readBars = async () => {
    const { names = [], players = [] } = (await state.act((client) => client.bars())) ?? {};
    setBars([...names.map((name) => ({ name })), ...players.map((player) => ({ player }))]);
  };
  useEffect(() => void readBars(), []);
  const find = async () => {
    const name = typed.trim();
    const players = name && (await state.act((client) => client.players(name)));
    if (players) setFound({ name, players });
  };
  const remove = (subject: Subject, text: string) => {
    const onYes = async () => {
      const removed = await state.act((client) => client.remove(subject));
      if (!removed) return;
      inform(t('removed', { runs: removed.runs, matches: removed.matches, scores: removed.scores ?? 0 }));
      setFound(null);
      setLink('');
      await readBars();
    };
    askFirst({ title: t('removeForGood'), text, yes: t('remove'), onYes });
  };
  const removeEntry = () => link.trim() && remove({ entry: entryIn(link) }, t('removeEntryWarning'));
  const allow = async (subject: Subject) => {
    await state.act((client) => client.allow(subject));
    await readBars();
  };

  return (
    <>
      <h2>{t('findHeading')}</h2>
      <div class="operator-line">
        <TextBox label={t('name')} placeholder={t('name')} value={typed} onInput={setTyped} onEnter={find} />
        <Button action="find" onClick={find}>
          {t('find')}
        </Button>
      </div>
      {found && (
        <ul class="operator-list">
          {found.players.map(({ player, name, tag, runs, matches }) => (
            <li key={player + name}>
              <span class="operator-who">
                <b>
                  <bdi>{name}</bdi> #{tag}
                </b>
                <small>{t('results', { runs, matches })}</small>
              </span>
              <IconButton
                action="remove-player"
                icon="remove"
                label={t('removeOf', { name })}
                onClick={() => remove({ player }, t('removePlayerWarning', { name, tag }))}
              />
            </li>
          ))}
          <li>
            <span class="operator-who">{t('everyoneNamed', { name: found.name })}</span>
            <Button
              action="remove-name"
              onClick={() => remove({ name: found.name }, t('removeNameWarning', { name: found.name }))}
            >
              {t('removeAndBar')}
            </Button>
          </li>
        </ul>
      )}
      <h2>{t('entryHeading')}</h2>
      <div class="operator-line">
        <TextBox
          label={t('entryLink')}
          placeholder={t('entryLink')}
          value={link}
          onInput={setLink}
          onEnter={removeEntry}
        />
        <Button action="remove-entry" onClick={removeEntry}>
          {t('remove')}
        </Button>
      </div>
      <h2>{t('barred')}</h2>
      {bars.length === 0 && <p class="muted">{t('noBars')}</p>}
      <ul class="operator-list">
        {bars.map((bar) => (
          <li key={bar.name ?? bar.player}>
            <bdi class="operator-who">
              {bar.name ?? t('playerTagged', { tag: bar.player?.slice(0, 4) ?? '' })}
            </bdi>
            <Button action="allow" onClick={() => allow(bar)}>
              {t('allow')}
            </Button>
          </li>
        ))}
      </ul>
    </>
  );
}
