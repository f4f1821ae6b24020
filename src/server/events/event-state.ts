import { type EventPhase, type EventSettings, eventSettings, type Standing } from '../../net/events/index.ts';
import { Bracket } from './bracket.ts';
import { EntrantList } from './entrant-list.ts';
import type { Logged, RulingEntry } from './entries.ts';
import { standingsOf } from './standings.ts';

/** The commonest entries, after which the standings need not be worked out again. */
const ENTRIES_WITHOUT_RESULT: Logged['type'][] = ['call', 'confirm', 'open'];

/** An event as its log tells it. It has no clock and no database, and only `append` changes it. */
export class EventState {
  readonly log: Logged[] = [];
  readonly rulings: Logged<RulingEntry>[] = [];
  /** The numbers of the rulings that have been taken back. */
  readonly undone = new Set<number>();
  settings: EventSettings = eventSettings();
  entrants = new EntrantList();
  /** Null before the start. */
  bracket: Bracket | null = null;
  held = false;
  pinned: string[] = [];
  /** The number of the entry that set the logo. */
  logo: number | null = null;
  /** The number of the last entry about the settings, the logo or the pins, which the public gets without delay. */
  presented = 0;
  /** No timer counts the time before this date. */
  timersFrom = 0;
  private ranked: Standing[] | null = null;

  get phase(): EventPhase {
    if (!this.bracket) return 'signup';
    return this.bracket.finished ? 'finished' : 'running';
  }

  get standings(): Standing[] {
    this.ranked ??= this.bracket ? standingsOf(this.bracket, (id) => this.nameOf(id)) : [];
    return this.ranked;
  }

  nameOf(entrant: number): string {
    return this.entrants.get(entrant)?.name ?? '';
  }

  append(entries: readonly Logged[]): void {
    const undoneBefore = this.undone.size;
    for (const entry of entries) {
      this.log.push(entry);
      if (!ENTRIES_WITHOUT_RESULT.includes(entry.type)) this.ranked = null;
      if (entry.type !== 'ruling') continue;
      this.rulings.push(entry);
      if (entry.action.type === 'undo') this.undone.add(entry.action.ruling);
    }
    const mustReread = this.undone.size > undoneBefore;
    if (mustReread) {
      this.settings = eventSettings();
      this.entrants = new EntrantList();
      this.bracket = null;
      this.held = false;
    }
    for (const entry of mustReread ? this.log : entries) this.apply(entry);
  }

  private apply(entry: Logged): void {
    switch (entry.type) {
      case 'settings':
        this.settings = { ...this.settings, ...entry.settings };
        this.presented = entry.number;
        if (entry.settings.noShowSeconds) this.restartTimers(entry.date);
        break;
      case 'logo':
        this.logo = entry.present ? entry.number : null;
        this.presented = entry.number;
        break;
      case 'pin':
        this.pinned = entry.matches;
        this.presented = entry.number;
        break;
      case 'resume':
        this.restartTimers(entry.date);
        break;
      case 'ruling':
        this.interrupt(entry);
        if (!this.undone.has(entry.number)) this.rule(entry);
        break;
      case 'call':
      case 'confirm':
      case 'open':
      case 'round':
        this.bracket?.edit(entry).apply(entry);
        break;
      default:
        this.entrants.apply(entry);
    }
  }

  /** Ends the calls and the rooms that a ruling has cut short. No undo can bring those back. */
  private interrupt({ action, sides, date }: Logged<RulingEntry>): void {
    const match = 'match' in action && action.match;
    const sheet = match && sides ? this.bracket?.edit({ match, sides }) : undefined;
    switch (action.type) {
      case 'release':
        if (!sheet) this.restartTimers(date);
        break;
      case 'replay':
      case 'correct':
        sheet?.closeRoom();
        // A later match may get its earlier players back, with a call that has long run out.
        this.restartTimers(date);
        break;
      case 'hold':
      case 'forfeit':
      case 'noShow':
        sheet?.dismiss();
        break;
      case 'disqualify':
      case 'withdraw':
        this.bracket?.dismiss(action.entrant);
        break;
      case 'undo':
        this.interruptUndone(action.ruling);
        this.restartTimers(date);
        break;
    }
  }

  /** A match whose score an undo may have changed is called afresh. */
  private interruptUndone(number: number): void {
    const { action, sides } = this.rulings.find((ruling) => ruling.number === number) ?? {};
    if (!action || !sides || !('match' in action) || !action.match) return;
    if (action.type === 'hold' || (action.type === 'replay' && action.scope === 'round')) return;
    this.bracket?.edit({ match: action.match, sides }).dismiss();
  }

  private rule({ action, sides, seeds, number }: Logged<RulingEntry>): void {
    if ('match' in action && action.match && sides) {
      this.bracket?.edit({ match: action.match, sides }).rule(action, number);
    } else if (action.type === 'start' && seeds) {
      this.bracket = new Bracket(seeds, this.settings, (date) => this.deadlineOf(date));
    } else if (action.type === 'hold' || action.type === 'release') {
      this.held = action.type === 'hold';
      this.bracket?.forgetViews();
    } else if (action.type === 'disqualify' || action.type === 'withdraw') {
      const { outs } = this.bracket ?? {};
      const how = action.type === 'withdraw' ? 'withdrew' : 'disqualified';
      outs?.set(action.entrant, { how, number: outs.get(action.entrant)?.number ?? number });
    }
  }

  /** When a no-show timer that began at `date` runs out. Null while the event is held. */
  deadlineOf(date: number): number | null {
    return this.held ? null : Math.max(date, this.timersFrom) + this.settings.noShowSeconds * 1000;
  }

  private restartTimers(date: number): void {
    this.timersFrom = date;
    this.bracket?.forgetViews();
  }
}
