import { signal } from '@preact/signals';
import { type Dial, type Message, QueueClient } from '../../net/index.ts';
import { identity, keepSeat } from '../../shell/identity.ts';
import type { PlayEnv } from '../../shell/play-env.ts';
import { warn } from '../../ui/notices.tsx';
import { t as online } from '../online/text.ts';

const TICK_MS = 250;

/** A wait in the queue. It is not an activity, because it must go on while the warm-up is the one that runs. */
export class Wait {
  /** Whole seconds since it began. */
  readonly seconds = signal(0);
  /** The level that a settled player has chosen in place of the one on offer. */
  readonly botLevel = signal<number | null>(null);
  private readonly revision = signal(0);
  private readonly queueClient: QueueClient;
  private readonly player = identity();

  constructor(
    private readonly shell: PlayEnv,
    dial: Dial,
    private readonly onMatch: (code: string) => void,
  ) {
    this.queueClient = new QueueClient(
      { type: 'queue', ...this.player },
      { dial, now: () => shell.now(), onChange: (message) => this.handleMessage(message) },
    );
  }

  /** A component that reads this renders again whenever the queue has answered. */
  get client(): QueueClient {
    void this.revision.value;
    return this.queueClient;
  }

  get name(): string {
    return this.player.name;
  }

  /** It returns the function that leaves the queue. */
  start(): () => void {
    const since = this.shell.now();
    const timer = setInterval(() => {
      this.queueClient.update();
      this.seconds.value = Math.floor((this.shell.now() - since) / 1000);
    }, TICK_MS);
    this.queueClient.update();
    return () => {
      clearInterval(timer);
      this.queueClient.stop();
    };
  }

  private handleMessage(message: Message | null): void {
    this.revision.value++;
    if (message?.type === 'refusal') warn(online(`refusal_${message.refusal}`));
    if (message?.type !== 'paired') return;
    keepSeat(message.code, message.token);
    this.shell.sound.play('success');
    this.onMatch(message.code);
  }
}
