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

const GONE = 'The browser has gone';

/** A browser's `--remote-debugging-pipe`, on which each JSON message ends with a zero byte. It emits the protocol's events. */
export class DevTools extends EventEmitter {
  /** Whether the browser has ever said anything. */
  hasAnswered = false;
  private lastId = 0;
  private readonly waiting = new Map<number, (answer: Message) => void>();
  private closed = false;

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
    fromBrowser.on('close', () => {
      this.closed = true;
      for (const answer of this.waiting.values()) answer({ error: { message: GONE } });
    });
    // A pipe breaks when the browser dies, which its exit reports.
    for (const pipe of [toBrowser, fromBrowser]) pipe.on('error', () => {});
  }

  /** It has no time limit, and waits for a page that hangs until the browser has gone. */
  send<Method extends keyof Results>(
    method: Method,
    params = {},
    sessionId?: string,
  ): Promise<Results[Method]> {
    if (this.closed) return Promise.reject(new Error(GONE));
    const id = ++this.lastId;
    this.toBrowser.write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
    return new Promise((resolve, reject) =>
      this.waiting.set(id, ({ result, error }) =>
        error ? reject(new Error(error.message)) : resolve(result as Results[Method]),
      ),
    );
  }

  private receive(message: Message): void {
    const { method, id = 0 } = message;
    this.hasAnswered = true;
    if (method) this.emit(method);
    this.waiting.get(id)?.(message);
    this.waiting.delete(id);
  }
}
