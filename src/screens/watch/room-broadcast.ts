import { batch, signal } from '@preact/signals';
import { type Dial, fetchBusiestKey, type KnockOut, type Message } from '../../net/index.ts';
import { CUES } from '../../play/spectating/cues.ts';
import { RoomFollower } from '../../play/spectating/room-follower.ts';
import type { CameraCue, Phase } from '../../shell/activity.ts';
import type { Shell } from '../../shell/shell.ts';
import { BroadcastPresenter } from './broadcast-presenter.ts';
import { BroadcastTimeline } from './broadcast-timeline.ts';
import type { WatchOptions } from './watch-options.ts';

/** A page without a frame for this long is not being seen. OBS stops a source's frames without hiding it. */
const UNSEEN_AFTER_MS = 1000;
const FEED_MS = 8000;

export interface WatchedServer {
  url: string;
  dial: Dial;
}

/** One room as a spectator sees it. It also keeps up with the room while it is off the stage, so that a cut to it is instant. */
export class RoomBroadcast {
  readonly phase = signal<Phase>('lobby');
  /** The latest knock-outs, oldest first. */
  readonly feed = signal<(KnockOut & { at: number })[]>([]);
  /** Rises whenever the room or the picture changes. */
  readonly revision = signal(0);
  readonly presenter: BroadcastPresenter;
  readonly follower: RoomFollower;
  readonly timeline: BroadcastTimeline;
  private framedAt: number;
  private onStage = false;

  constructor(
    private readonly shell: Shell,
    { url, dial }: WatchedServer,
    readonly key: string,
    readonly options: WatchOptions,
  ) {
    this.framedAt = shell.now();
    this.presenter = new BroadcastPresenter(shell, options);
    this.timeline = new BroadcastTimeline(!options.hide.includes('replay'));
    this.follower = new RoomFollower(key, {
      dial,
      now: () => shell.now(),
      findBusiest: () => fetchBusiestKey(url),
      onChange: (message) => batch(() => this.handleMessage(message)),
      onPrivate: () => this.timeline.cut(),
    });
  }

  /** Under the winner's card there is none, so the camera orbits as at the end of any game. */
  get cameraCue(): CameraCue | null {
    const { segment } = this.timeline;
    if (segment === 'replay') return CUES.replay;
    return segment === 'live' ? this.presenter.cueAt(this.shell.now()) : null;
  }

  /** Takes the stage, or with the `firstId` of a second round shares it. */
  show(firstId = 0): void {
    this.onStage = true;
    this.framedAt = this.shell.now();
    this.presenter.firstId = firstId;
    if (this.timeline.round) this.presenter.showRoomRound(this.timeline.round);
  }

  hide(): void {
    if (this.onStage) this.presenter.stop();
    this.onStage = false;
  }

  stop(): void {
    this.hide();
    this.follower.stop();
  }

  frame(now: number): void {
    this.advance(now);
    this.framedAt = now;
    if (this.timeline.segment === 'replay') this.presenter.frame();
    else this.presenter.roundFrame(now);
    this.presenter.dropEvents();
  }

  togglePin(seat: number): void {
    this.presenter.togglePin(seat);
    this.step(this.shell.now());
    this.revision.value++;
  }

  step(now: number): void {
    this.advance(now);
    if (!this.onStage) return;
    const { segment } = this.timeline;
    const swapped = this.follower.client?.state?.swapped ?? false;
    if ((segment === 'live' || segment === 'card') && this.presenter.direct(now, swapped))
      this.revision.value++;
    const feed = this.feed.peek();
    if (feed.length > 0 && now - feed[0].at > FEED_MS) {
      this.feed.value = feed.filter(({ at }) => now - at <= FEED_MS);
    }
  }

  private isUnseen(now: number): boolean {
    return this.shell.isHidden() || now - this.framedAt > UNSEEN_AFTER_MS;
  }

  private advance(now: number): void {
    this.follower.update(this.timeline.isIdle(now));
    this.follow(now);
    if (!this.onStage) {
      for (const { events } of this.timeline.round?.wells ?? []) events.length = 0;
    } else if (this.isUnseen(now)) {
      this.presenter.dropEvents();
      this.presenter.skip();
      this.presenter.countdown.reset();
    }
  }

  /** Brings the stage in line with the timeline. */
  private follow(now: number): void {
    const { timeline, presenter } = this;
    const { round: lastRound, segment: lastSegment } = timeline;
    timeline.update(this.follower.client?.round ?? null, now);
    const { round, segment, replay } = timeline;
    this.phase.value = !round
      ? 'lobby'
      : round.result
        ? 'over'
        : round.timeAt(now) < 0
          ? 'countdown'
          : 'playing';
    if (!this.onStage || (round === lastRound && segment === lastSegment)) return;
    batch(() => {
      if (round !== lastRound) this.feed.value = [];
      if (!round) this.clearStage();
      else if (segment === 'replay' && replay) presenter.showReplay(replay);
      else if (round !== lastRound || lastSegment === 'replay') presenter.showRoomRound(round);
      else if (this.isUnseen(now)) presenter.showRoomStandings();
      else presenter.finish();
      this.revision.value++;
    });
  }

  private handleMessage(message: Message | null): void {
    const now = this.shell.now();
    const { round } = this.timeline;
    const current = this.onStage && round !== null && round === this.follower.client?.round;
    if (message?.type === 'room') this.presenter.follow(message.state);
    else if (message?.type === 'score') this.presenter.showRoomStandings();
    // A reconnection or a shorter delay has replaced the wells.
    else if (message?.type === 'round' && current && !round.result) this.presenter.showRoomRound(round);
    else if (message?.type === 'knockOut' && current) {
      this.feed.value = [...this.feed.peek(), { ...message.knockOut, at: now }];
    }
    this.follow(now);
    this.revision.value++;
  }

  private clearStage(): void {
    this.presenter.hide();
    this.shell.clearOverlay();
  }
}
