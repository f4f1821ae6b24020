import type { Setup } from '../../game/index.ts';
import { type FumenPage, firstShownPage, readFumenPages } from '../../imports/fumen-pages.ts';
import { takeHandedOver } from '../../play/handover.ts';
import { setupFor } from '../../play/setup.ts';
import { tryStorage } from '../../shell/identity.ts';
import { optionError } from '../../shell/options.ts';
import { warnOfStorage } from '../../shell/preferences.ts';
import type { Route } from '../../shell/router.ts';
import { rulesFrom, type Settings } from '../../storage/index.ts';
import { type PracticeState, storedPractice } from '../../storage/practice-state.ts';
import { warn } from '../../ui/notices.tsx';
import { causeOf, t } from '../../ui/text/messages.ts';
import { withLinkOptions } from './position-link.ts';

/** A link with any of these asks for a position of its own, in place of the one that was left. */
const POSITION_OPTIONS = ['fumen', 'queue', 'seed', 'rules', 'garbage', 'hold', 'gravity'];

const stored = storedPractice(warnOfStorage);
/** The address of the last visit that asked for a position. */
const ADDRESS_KEY = 'stackglow.practice.address';

export function storePractice(state: PracticeState): void {
  stored.save(state);
}

/**
 * Whether this is a reload of the link that was opened last, or a return to it by Back. The browser keeps
 * `history.state` through both, and starts it empty when a link is followed anew.
 */
function isRevisit(): boolean {
  const seen =
    history.state?.practiceOpened === true &&
    tryStorage(() => sessionStorage.getItem(ADDRESS_KEY)) === location.hash;
  history.replaceState({ ...history.state, practiceOpened: true }, '');
  tryStorage(() => sessionStorage.setItem(ADDRESS_KEY, location.hash));
  return seen;
}

function freshState(setup: Setup, ownRules: boolean, piecesChosen: boolean): PracticeState {
  return { start: { setup, ownRules, piecesChosen }, steps: [] };
}

/** What Practice opens with: a replay's moment, a link's position, or else the position that this tab left. */
export function openingState(route: Route, settings: Settings): PracticeState {
  const { query, options } = route;
  const moment = route.argument === 'moment' ? takeHandedOver() : undefined;
  const asksForPosition = !isRevisit() && POSITION_OPTIONS.some((name) => query.has(name));
  if (moment) return freshState(moment, true, true);
  const left = asksForPosition ? null : stored.load();
  if (left?.start.ownRules) return left;
  if (left)
    return {
      ...left,
      start: { ...left.start, setup: { ...left.start.setup, rules: rulesFrom(settings.rules) } },
    };

  const text = query.get('fumen');
  const pages = text === null ? [] : linkPages(text);
  const page = firstShownPage(pages);
  const shown = pages.at(page)?.position;
  const position = options.queue ? { board: [], hold: null, ...shown, queue: options.queue } : shown;
  const setup = withLinkOptions(setupFor('practice', settings, options, position), query);
  const state = freshState(
    setup,
    options.rules !== undefined,
    options.seed !== undefined || Boolean(position?.queue),
  );
  return text && shown ? { ...state, fumen: { text, page } } : state;
}

function linkPages(text: string): FumenPage[] {
  try {
    return readFumenPages(text);
  } catch (error) {
    warn(optionError('fumen', text, t('allowedFumen', { cause: causeOf(error) })));
    return [];
  }
}
