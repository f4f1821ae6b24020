// `stackglow event` and `stackglow bots --event`.
import { readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { RULE_SETS, type RuleSetName } from '../../game/index.ts';
import {
  createEvent,
  DeskClient,
  EVENT_PAGES,
  EventClient,
  EventError,
  type EventSettings,
  FOLLOW_EVERY_MS,
} from '../../net/events/index.ts';
import { dialServer, fetchServerInfo, isLoopback, MAX_NAME_LENGTH, tidyText } from '../../net/index.ts';
import { BOT_STEP_MS } from '../bot-player.ts';
import { type BotChoice, createBots } from '../seated-bots.ts';
import { EventBot } from './event-bot.ts';
import { readNameList } from './name-list.ts';

export interface EventOptions
  extends Partial<Pick<EventSettings, 'name' | 'format' | 'seeding' | 'startAt' | 'delay'>> {
  server: string;
  first?: number;
  final?: number;
  rules?: RuleSetName;
  timer?: number;
  names?: string;
  key?: string;
}

const linkTo = (server: string, route: string) => new URL(`#/${route}`, server).href;

function rethrowFor(server: string): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof EventError)) throw error;
    throw new Error(
      `${error.fault === 'unreachable' ? 'No Stackglow server answers there' : error.message} (${server})`,
    );
  };
}

/** The list is checked first, so that a bad one leaves no empty event behind. */
async function readNamesFile(file: string): Promise<string> {
  try {
    const text = await readFile(file, 'utf8');
    readNameList(text);
    return text;
  } catch (error) {
    throw new Error(`Cannot read ${file}: ${error instanceof Error ? error.message : error}`);
  }
}

export async function openEvent({ server, first, final, rules, timer, names, key, ...chosen }: EventOptions) {
  const settings = {
    ...chosen,
    firstTo: first,
    finalFirstTo: final,
    noShowSeconds: timer,
    rules: rules && RULE_SETS[rules],
  };
  const text = names && (await readNamesFile(names));
  const { key: event, desk } = await createEvent(server, settings, key).catch(rethrowFor(server));
  if (text)
    await new DeskClient(server, event, desk).act({ type: 'addNames', text }).catch(rethrowFor(server));
  // A link to the organiser's own machine is of no use on a player's.
  const forGuests = (isLoopback(server) && (await fetchServerInfo(server))?.addresses[0]) || server;
  return {
    event,
    join: linkTo(forGuests, EVENT_PAGES.join(event)),
    desk: linkTo(server, EVENT_PAGES.desk(event, desk)),
    watch: linkTo(server, EVENT_PAGES.watch(event)),
    page: linkTo(forGuests, EVENT_PAGES.page(event)),
  };
}

/** Signs a bot up under its name and the first number that is free. */
async function signUp({ entrant }: EventBot, stem: string, level: number, taken: Set<string>): Promise<void> {
  let number = 1;
  while (!entrant.view) {
    const name = `${tidyText(stem, MAX_NAME_LENGTH - 4)} ${number}`;
    if (taken.has(name)) {
      number++;
      continue;
    }
    try {
      await entrant.act({ type: 'signUp', name, level });
      taken.add(name);
    } catch (error) {
      if (!(error instanceof EventError)) throw error;
      if (error.fault === 'nameTaken') taken.add(name);
      else if (error.isTemporary) await sleep(FOLLOW_EVERY_MS);
      else throw error;
    }
  }
}

/** Enters bots in an event, and plays until it has finished or a signal comes. */
export async function enterBots({ server, event, ...choice }: BotChoice & { server: string; event: string }) {
  const { key, entrants } = await new EventClient(server, event).refresh().catch(rethrowFor(server));
  const taken = new Set(entrants.map(({ name }) => name));
  const seated = await createBots(choice);
  const bots = new Set<EventBot>();

  async function leave(): Promise<void> {
    const unstarted = [...bots].filter(({ entrant }) => entrant.view?.phase === 'signup');
    for (const bot of bots) bot.quit();
    await Promise.allSettled([
      ...unstarted.map(({ entrant }) => entrant.act({ type: 'withdraw' })),
      ...seated.map((bot) => bot.quit?.()),
    ]);
  }
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => leave().then(() => process.exit(0)));

  try {
    for (const each of seated) {
      const bot = new EventBot(server, key, each, dialServer(server));
      const refusal = await signUp(bot, each.name, choice.level, taken).catch((error) => error);
      // An event may start or fill up before all bots have signed up. The others then play without them.
      if (refusal && bots.size > 0) break;
      if (refusal) rethrowFor(server)(refusal);
      bots.add(bot);
    }
    const [watch, page] = [EVENT_PAGES.watch, EVENT_PAGES.page].map((route) => linkTo(server, route(key)));
    console.log(JSON.stringify({ event: key, bots: bots.size, watch, page }));
    let failure: unknown = null;
    for (const bot of bots) {
      void bot
        .attend()
        .catch((error) => {
          // The desk may take one bot off the list.
          if (error.fault !== 'notAllowed') failure = error;
        })
        .then(() => bots.delete(bot));
    }
    while (bots.size > 0) {
      for (const bot of bots) bot.update(performance.now());
      await sleep(BOT_STEP_MS);
      failure ??= seated.find((bot) => bot.failure)?.failure;
      if (failure) rethrowFor(server)(failure);
    }
  } finally {
    await leave();
  }
}
