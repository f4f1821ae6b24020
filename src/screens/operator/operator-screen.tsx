import './operator.css';
import { useEffect, useState } from 'preact/hooks';
import { faultOf, OperatorClient } from '../../net/arcade/venue-client.ts';
import { useOption, useTab, writeOption } from '../../shell/kept-state.ts';
import { OWN_SERVER } from '../../shell/own-server.ts';
import { go, type Route } from '../../shell/router.ts';
import type { Screen } from '../../shell/screen.ts';
import { TextBox } from '../../ui/fields.tsx';
import { t as common } from '../../ui/text/common.ts';
import { Button, Overlay, Sheet, Tabs } from '../../ui/widgets.tsx';
import { ArcadeLinks } from './arcade-links.tsx';
import { CabinetSheet } from './cabinet-sheet.tsx';
import { CabinetsPage } from './cabinets-page.tsx';
import { keepKey, keptKey } from './kept-key.ts';
import { PlayersPage } from './players-page.tsx';
import { QuestionSheet } from './question.tsx';
import { ScoresPage } from './scores-page.tsx';
import { ServerPage } from './server-page.tsx';
import { t } from './text.ts';
import { explain, VenueState } from './venue-state.ts';

const PAGES = ['cabinets', 'scores', 'players', 'server'] as const;

function SignIn({
  firstKey,
  refusal,
  onKey,
}: {
  firstKey: string;
  refusal: string;
  onKey(key: string): void;
}) {
  const [key, setKey] = useState(firstKey);
  const submit = () => key.trim() && onKey(key);
  return (
    <Overlay>
      <Sheet class="operator-sign-in" title={common('arcade')} onClose={() => go('')}>
        <div class="scrolls">
          <ArcadeLinks />
          <h2>{t('operatorsPage')}</h2>
          <p class="muted">
            {t('keyHelp')} <code>stackglow key</code>
          </p>
          <div class="operator-line">
            <TextBox
              label={t('key')}
              placeholder={t('key')}
              concealed
              value={key}
              onInput={setKey}
              onEnter={submit}
            />
            <Button action="sign-in" primary onClick={submit}>
              {t('signIn')}
            </Button>
          </div>
          {refusal && <p role="alert">{refusal}</p>}
        </div>
      </Sheet>
    </Overlay>
  );
}

function Pages({ state, onSignOut }: { state: VenueState; onSignOut(): void }) {
  const [page, setPage] = useTab(PAGES);
  const [opened, open] = useOption('cabinet');
  useEffect(() => state.follow(), [state]);
  const cabinet = state.view.value.cabinets.find(({ id }) => id === opened);
  return (
    <>
      <Overlay>
        {cabinet ? (
          <CabinetSheet state={state} cabinet={cabinet} onClose={() => open(null)} />
        ) : (
          <Sheet class="operator" title={t('operator')} onClose={() => go('')}>
            <Tabs tabs={PAGES} current={page} nameOf={(name) => t(`page_${name}`)} onChange={setPage} />
            <div key={page} class="scrolls" role="tabpanel" aria-label={t(`page_${page}`)}>
              {page === 'cabinets' && <CabinetsPage state={state} onOpen={open} />}
              {page === 'scores' && <ScoresPage state={state} />}
              {page === 'players' && <PlayersPage state={state} />}
              {page === 'server' && <ServerPage state={state} onSignOut={onSignOut} />}
            </div>
            {state.trouble.value && <p role="alert">{state.trouble.value}</p>}
          </Sheet>
        )}
      </Overlay>
      <QuestionSheet />
    </>
  );
}

/** `#/operator`. The browser keeps the key, which a link may bring as `key=`. */
export function operatorScreen({ query }: Route): Screen {
  const kept = keptKey();
  const firstKey = query.get('key') ?? kept ?? '';
  query.delete('key');
  writeOption('key', null);
  return function OperatorScreen() {
    const [state, setState] = useState<VenueState | null>(null);
    /** Null while the first key is being tried. */
    const [refusal, setRefusal] = useState(firstKey ? null : '');
    const [offered, offer] = useState(firstKey);
    const signOut = (reason = '') => {
      keepKey(null);
      offer('');
      setState(null);
      setRefusal(reason);
    };
    const signIn = async (key: string) => {
      const client = new OperatorClient(OWN_SERVER, key);
      try {
        setState(new VenueState(client, await client.venue(), () => signOut(t('keyChanged'))));
        keepKey(key);
      } catch (error) {
        // A key that is kept although it is wrong would use up a guess at each visit.
        if (faultOf(error) === 'unauthorized') signOut(t(key === kept ? 'keyChanged' : 'unauthorized'));
        else setRefusal(explain(error));
      }
    };
    useEffect(() => void (firstKey && signIn(firstKey)), []);
    if (state) return <Pages state={state} onSignOut={() => signOut()} />;
    return refusal === null ? null : <SignIn firstKey={offered} refusal={refusal} onKey={signIn} />;
  };
}
