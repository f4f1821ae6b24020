import { batch, signal } from '@preact/signals';
import type { Replay } from '../../../game/index.ts';
import type { EventView } from '../../../net/events/index.ts';
import { RoundPresenter } from '../../../play/round-presenter.ts';
import { CUES } from '../../../play/spectating/cues.ts';
import { PODIUM_SHOT, PodiumView } from '../../../scene/podium-view.ts';
import type { CameraCue, Phase } from '../../../shell/activity.ts';
import type { Shell } from '../../../shell/shell.ts';
import { FollowedEvent, type ViewSource } from '../../events/followed-event.ts';
import type { Labels } from '../../events/labels.ts';
import { BROADCAST_HUD } from '../broadcast-presenter.ts';
import { BroadcastSession } from '../broadcast-session.ts';
import { layOutBroadcast } from '../framing.ts';
import { RoomBroadcast, type WatchedServer } from '../room-broadcast.ts';
import { FollowedMatches } from './followed-matches.ts';
import { Intermission } from './intermission.ts';
import { MatchDirector } from './match-director.ts';
import { type EventOptions, roomOptions } from './options.ts';

export type EventSegment = 'waiting' | 'signup' | 'match' | 'bracket' | 'moment' | 'podium';

export interface EventServer extends WatchedServer {
  event: ViewSource<EventView>;
  fetchReplay(id: string): Promise<Replay | null>;
}

const PODIUM_CUE: CameraCue = { shot: PODIUM_SHOT, seconds: 0 };
const PODIUM_PLACES = [1, 2, 3];

class MomentPresenter extends RoundPresenter {
  override readonly hud = BROADCAST_HUD;
}

/** A whole event on air, from its sign-up to its podium. All that it shows comes from the public's delayed view. */
export class EventSession extends BroadcastSession {
  readonly segment = signal<EventSegment>('waiting');
  readonly podium = signal<PodiumView | null>(null);
  readonly event: FollowedEvent;
  readonly matches: FollowedMatches;
  readonly intermission: Intermission;
  /** The ranks and ids of those on the podium, which is built anew if a ruling changes them. */
  private podiumKey = '';

  constructor(
    shell: Shell,
    server: EventServer,
    readonly options: EventOptions,
  ) {
    super(shell, options);
    this.event = new FollowedEvent(server.event);
    this.matches = new FollowedMatches(
      new MatchDirector(options.matches, options.hold * 1000),
      (key) => new RoomBroadcast(shell, server, key, roomOptions(options)),
      (match) => this.intermission.stop(match),
    );
    const showsMoments = options.show === 'all' && !options.hide.includes('moments');
    this.intermission = new Intermission(
      new MomentPresenter(shell, layOutBroadcast),
      showsMoments ? server.fetchReplay : null,
    );
  }

  get cameraCue(): CameraCue | null {
    const onAir = this.matches.onAir.peek();
    if (onAir.length > 0) return onAir.length === 1 ? onAir[0].room.cameraCue : CUES.rest;
    if (this.podium.peek()) return PODIUM_CUE;
    return this.intermission.moment.peek() ? CUES.replay : null;
  }

  override start(): void {
    super.start();
    this.onStop(this.event.start());
    this.onStop(() => this.matches.stop());
    this.onStop(() => this.intermission.stop());
  }

  frame(now: number): void {
    const onAir = this.matches.onAir.peek();
    for (const { room } of onAir) room.frame(now);
    this.intermission.frame(now);
    // A room that has closed has left the stage, and the director must not wait for its next tick.
    if (onAir.some(({ room }) => !room.timeline.round)) this.step(now);
    this.phase.value = this.currentPhase();
  }

  protected step(now: number): void {
    const labels = this.event.labels.peek();
    if (!labels) return;
    batch(() => {
      this.segment.value = this.direct(labels, now);
      this.phase.value = this.currentPhase();
      this.setStage();
    });
  }

  private direct(labels: Labels, now: number): EventSegment {
    const { matches, intermission } = this;
    const { phase, standings } = labels.view;
    const whole = this.options.show === 'all';
    if (whole) matches.update(labels, now);
    const playing = matches.onAir.peek().length > 0;
    const showsPodium = whole && !playing && phase === 'finished';
    this.setPodium(showsPodium ? standings.filter(({ rank }) => PODIUM_PLACES.includes(rank)) : []);
    if (playing) return 'match';
    if (showsPodium || phase === 'signup') {
      intermission.stop();
      return showsPodium ? 'podium' : 'signup';
    }
    intermission.update(labels, now);
    return intermission.moment.peek() ? 'moment' : 'bracket';
  }

  private setPodium(standings: EventView['standings']): void {
    const podiumKey = standings.map(({ entrant, rank }) => `${rank} ${entrant}`).join();
    if (podiumKey === this.podiumKey) return;
    this.podiumKey = podiumKey;
    const places = PODIUM_PLACES.filter((place) => standings.some(({ rank }) => rank === place));
    this.podium.value = podiumKey ? new PodiumView(this.shell.stage, places) : null;
    if (podiumKey) this.shell.sound.play('win');
  }

  private setStage(): void {
    const { shell } = this;
    const segment = this.segment.peek();
    if (segment === 'match' || segment === 'moment') shell.stage.show(shell.wells);
    else if (segment === 'podium') shell.stage.show(this.podium.peek());
    else if (shell.stage.overlay) shell.clearOverlay();
    else shell.showTitle();
  }

  /** With two matches, the end of one must not take the camera from the other. */
  private currentPhase(): Phase {
    const onAir = this.matches.onAir.peek();
    if (onAir.length > 0) return onAir.length === 1 ? onAir[0].room.phase.peek() : 'playing';
    return this.intermission.moment.peek() ? 'playing' : 'lobby';
  }
}
