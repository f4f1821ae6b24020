import { batch, effect, signal } from '@preact/signals';
import { dialServer, fetchBusiestKey, type KnockOut, type Message } from '../../net/index.ts';
import type { Activity, Phase } from '../../shell/activity.ts';
import type { Shell } from '../../shell/shell.ts';
import { OWN_SERVER } from '../online/entry.ts';
import { BroadcastPresenter } from './broadcast-presenter.ts';
import { BroadcastTimeline } from './broadcast-timeline.ts';
import { RoomFollower } from './room-follower.ts';
import type { WatchOptions } from './watch-options.ts';

/** Between the director's looks at the wells. It also keeps a page going that gets no frames. */
const STEP = 250;
/** A page without a frame for this long is not being seen. OBS stops a source's frames without hiding it. */
const UNSEEN_AFTER = 1000;
const FEED_LASTS = 8000;

/** Watching, unattended, for as long as the page is open. */
export class WatchSession implements Activity {
  readonly phase = signal<Phase>('lobby');
  /** The latest knock-outs, oldest first. */
  readonly feed = signal<(KnockOut & { at: number })[]>([]);
  /** Rises whenever the room or the picture changes. */
  readonly revision = signal(0);
  readonly show: BroadcastPresenter;
  readonly tuner: RoomFollower;
  readonly programme: BroadcastTimeline;
  private framedAt = performance.now();
  private timer: ReturnType<typeof setInterval> | undefined;
  private stopMixing: (() => void) | undefined;

  constructor(
    private readonly shell: Shell,
    key: string,
    readonly options: WatchOptions,
  ) {
    this.show = new BroadcastPresenter(shell, options);
    this.programme = new BroadcastTimeline(!options.hide.includes('replay'));
    this.tuner = new RoomFollower(key, {
      dial: dialServer(OWN_SERVER),
      now: () => performance.now(),
      findBusiest: () => fetchBusiestKey(OWN_SERVER),
      onChange: (message) => batch(() => this.hear(message)),
    });
  }

  start(): void {
    this.timer = setInterval(() => this.step(performance.now()), STEP);
    this.stopMixing = effect(() => this.mix());
    this.clearStage();
  }

  stop(): void {
    clearInterval(this.timer);
    this.tuner.stop();
    this.show.presenter.stop();
    this.stopMixing?.();
    this.shell.sound.setVolumes(this.shell.preferences.current.peek().sound);
  }

  frame(now: number): void {
    this.advance(now);
    this.framedAt = now;
    if (this.programme.segment === 'replay') this.show.presenter.frame();
    else this.show.frame(now);
    this.show.dropEvents();
  }

  togglePin(seat: number): void {
    this.show.togglePin(seat);
    this.step(performance.now());
    this.revision.value++;
  }

  private isUnseen(now: number): boolean {
    return document.hidden || now - this.framedAt > UNSEEN_AFTER;
  }

  private step(now: number): void {
    this.advance(now);
    const { segment } = this.programme;
    const swapped = this.tuner.client?.state?.swapped ?? false;
    if ((segment === 'live' || segment === 'card') && this.show.direct(now, swapped)) this.revision.value++;
    const feed = this.feed.peek();
    if (feed.length > 0 && now - feed[0].at > FEED_LASTS) {
      this.feed.value = feed.filter(({ at }) => now - at <= FEED_LASTS);
    }
  }

  private advance(now: number): void {
    this.tuner.update(this.programme.isIdle(now));
    this.follow(now);
    if (!this.isUnseen(now)) return;
    this.show.dropEvents();
    this.show.presenter.skip();
    this.show.count.reset();
  }

  /** Brings the stage in line with the programme. */
  private follow(now: number): void {
    const { programme, show } = this;
    const { round: lastRound, segment: lastSegment } = programme;
    programme.update(this.tuner.client?.round ?? null, now);
    const { round, segment, replay } = programme;
    this.phase.value = !round
      ? 'lobby'
      : round.result
        ? 'over'
        : round.timeAt(now) < 0
          ? 'countdown'
          : 'playing';
    if (round === lastRound && segment === lastSegment) return;
    batch(() => {
      if (round !== lastRound) this.feed.value = [];
      if (!round) this.clearStage();
      else if (segment === 'replay' && replay) show.showReplay(replay);
      else if (round !== lastRound || lastSegment === 'replay') show.show(round);
      else if (this.isUnseen(now)) show.takeStock();
      else show.finish();
      this.revision.value++;
    });
  }

  private hear(message: Message | null): void {
    const now = performance.now();
    const { round } = this.programme;
    const current = round !== null && round === this.tuner.client?.round;
    if (message?.type === 'room') this.show.follow(message.state);
    // A reconnection has replaced the wells.
    else if (message?.type === 'round' && current && !round.result) this.show.show(round);
    else if (message?.type === 'knockOut' && current) {
      this.feed.value = [...this.feed.peek(), { ...message.knockOut, at: now }];
    }
    this.follow(now);
    this.revision.value++;
  }

  private clearStage(): void {
    const { stage } = this.shell;
    this.show.hide();
    if (stage.overlay) stage.show(null);
  }

  private mix(): void {
    const { sound, soundState, preferences } = this.shell;
    const { sound: heard, volume } = this.options;
    const { music, effects } = preferences.current.value.sound;
    sound.setVolumes({
      master: heard === 'off' ? 0 : volume / 100,
      music: heard === 'all' ? music : 0,
      effects,
    });
    // OBS lets a page sound without a click.
    if (heard !== 'off' && soundState.value === 'locked') queueMicrotask(() => sound.unlock());
  }
}
