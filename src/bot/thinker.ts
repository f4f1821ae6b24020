import type { Plan, Question } from './question.ts';
import { think } from './think.ts';

export type Thinker = (question: Question) => Plan | Promise<Plan>;

/** A Worker, a worker's own scope, or a MessagePort of the browser or of Node. */
export interface Port {
  postMessage(message: unknown): void;
  addEventListener(type: string, listener: (event: object) => void): void;
  /** A browser's MessagePort delivers nothing until it is started. */
  start?(): void;
}

type Request = { id: number; question: Question };
type Reply = { id: number; plan: Plan } | { id: number; error: string };

/** Both ends of a port are this file, so what arrives needs no checking. */
function listen<Message>(port: Port, hear: (message: Message) => void): void {
  port.addEventListener('message', (event) => hear((event as { data: Message }).data));
  port.start?.();
}

/** Asks whoever runs `serveThinker` at the other end. Any number of bots can share one. */
export function workerThinker(port: Port): Thinker {
  const waiting = new Map<number, { resolve(plan: Plan): void; reject(error: Error): void }>();
  let lastId = 0;
  let failure: Error | null = null;

  listen<Reply>(port, (reply) => {
    const asker = waiting.get(reply.id);
    waiting.delete(reply.id);
    if ('plan' in reply) asker?.resolve(reply.plan);
    else asker?.reject(new Error(reply.error));
  });
  for (const type of ['error', 'close']) {
    port.addEventListener(type, () => {
      failure = new Error(`The bot's worker has stopped (${type})`);
      for (const asker of waiting.values()) asker.reject(failure);
      waiting.clear();
    });
  }

  return (question) =>
    new Promise((resolve, reject) => {
      if (failure) throw failure;
      const request: Request = { id: ++lastId, question };
      port.postMessage(request);
      waiting.set(request.id, { resolve, reject });
    });
}

function replyTo({ id, question }: Request): Reply {
  try {
    return { id, plan: think(question) };
  } catch (error) {
    return { id, error: `The bot could not think: ${error}` };
  }
}

export function serveThinker(port: Port): void {
  listen<Request>(port, (request) => port.postMessage(replyTo(request)));
}
