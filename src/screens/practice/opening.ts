import { type Setup, unpackSetup } from '../../game/index.ts';
import { firstShownPage, readFumenPages } from '../../imports/fumen-pages.ts';
import { takeHandedOver } from '../../play/handover.ts';
import { setupFor } from '../../play/setup.ts';
import { optionError } from '../../shell/options.ts';
import { warnOfStorage } from '../../shell/preferences.ts';
import type { Route } from '../../shell/router.ts';
import { readTabItem, writeTabItem } from '../../shell/tab-storage.ts';
import { rulesFrom, type Settings } from '../../storage/index.ts';
import { type PracticeState, storedPractice } from '../../storage/practice-state.ts';
import { warn } from '../../ui/notices.tsx';
import { causeOf, t as messages } from '../../ui/text/messages.ts';
import { t } from './text.ts';

/** A link with any of these asks for a position of its own, in place of the one that was left. */
const POSITION_OPTIONS = ['position', 'fumen', 'queue', 'seed', 'rules'];
/** Holds the address that the stored position started from. */
const ADDRESS_KEY = 'stackglow.practice.address';

const stored = storedPractice(warnOfStorage);

export function storePractice(state: PracticeState): void {
  stored.save(state);
}

/** What Practice opens with: a replay's moment, a link's position, or else the position that this tab left. */
export function openingState(route: Route, settings: Settings): PracticeState {
  const moment = route.argument === 'moment' ? takeHandedOver() : undefined;
  // The browser keeps `history.state` through a reload and Back, and empties it when a link is followed anew.
  const isRevisit = history.state?.practiceOpened === true && readTabItem(ADDRESS_KEY) === location.hash;
  if (!moment && (isRevisit || !POSITION_OPTIONS.some((name) => route.query.has(name))))
    return leftState(settings) ?? linkState(route, settings);
  history.replaceState({ ...history.state, practiceOpened: true }, '');
  writeTabItem(ADDRESS_KEY, location.hash);
  return moment ? stateOf(moment) : linkState(route, settings);
}

function stateOf(
  { rules, seed, position, gravity }: Setup,
  ownRules = true,
  piecesChosen = true,
): PracticeState {
  return {
    start: { setup: { mode: 'practice', rules, seed, position, gravity }, ownRules, piecesChosen },
    steps: [],
  };
}

function leftState(settings: Settings): PracticeState | null {
  const left = stored.load();
  if (!left || left.start.ownRules) return left;
  const setup = { ...left.start.setup, rules: rulesFrom(settings.rules) };
  return { ...left, start: { ...left.start, setup } };
}

function linkState({ query, options }: Route, settings: Settings): PracticeState {
  /** A bad value gets a message, and is left out. */
  const read = <T>(name: string, parse: (text: string) => T, allowed: (cause: string) => string) => {
    const text = query.get(name);
    try {
      return text === null ? undefined : { text, value: parse(text) };
    } catch (error) {
      warn(optionError(name, text ?? '', allowed(causeOf(error))));
      return undefined;
    }
  };
  const packed = read('position', unpackSetup, (cause) => t('allowedPosition', { cause }));
  if (packed) return stateOf(packed.value);

  const fumen = read('fumen', readFumenPages, (cause) => messages('allowedFumen', { cause }));
  const page = firstShownPage(fumen?.value ?? []);
  const shown = fumen?.value[page].position;
  const position = options.queue ? { board: [], hold: null, ...shown, queue: options.queue } : shown;
  const piecesChosen = options.seed !== undefined || Boolean(position?.queue);
  const state = stateOf(
    setupFor('practice', settings, options, position),
    options.rules !== undefined,
    piecesChosen,
  );
  return { ...state, fumen: fumen && { text: fumen.text, page } };
}
