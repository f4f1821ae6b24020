import { EventEmitter } from 'node:events';
import type { Readable, Writable } from 'node:stream';

/** The few commands of the DevTools protocol that are used, with their results. */
interface Results {
  'Browser.close': unknown;
  'Browser.getWindowForTarget': { windowId: number };
  'Browser.setWindowBounds': unknown;
  'Page.reload': unknown;
  'Runtime.evaluate': { result: { value?: unknown } };
  'Target.attachToTarget': { sessionId: string };
  'Target.getTargets': { targetInfos: { targetId: string; type: string }[] };
}

interface Message {
  id?: number;
  method?: string;
  result?: unknown;
  error?: { message: string };
}

/** A browser's `--remote-debugging-pipe`, on which each JSON message ends with a zero byte. It emits the protocol's events. */
export class DevTools extends EventEmitter {
  /** Whether the browser has ever said anything. */
  hasAnswered = false;
  private lastId = 0;

  constructor(
    private readonly toBrowser: Writable,
    fromBrowser: Readable,
  ) {
    super();
    let unfinished = '';
    fromBrowser.setEncoding('utf8').on('data', (text: string) => {
      const messages = (unfinished + text).split('\0');
      unfinished = messages.pop() ?? '';
      for (const message of messages) this.receive(JSON.parse(message));
    });
    // A pipe breaks when the browser dies, which its exit reports.
    for (const pipe of [toBrowser, fromBrowser]) pipe.on('error', () => {});
  }

  /** It never settles if the browser or the page does not answer. */
  send<Method extends keyof Results>(
    method: Method,
    params = {},
    sessionId?: string,
  ): Promise<Results[Method]> {
    const id = ++this.lastId;
    this.toBrowser.write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
    return new Promise((resolve, reject) =>
      this.once(`answer ${id}`, ({ result, error }: Message) =>
        error ? reject(new Error(error.message)) : resolve(result as Results[Method]),
      ),
    );
  }

  private receive(message: Message): void {
    this.hasAnswered = true;
    this.emit(message.method ?? `answer ${message.id}`, message);
  }
}
