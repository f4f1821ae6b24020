import { type BirpcReturn, type ChannelOptions, createBirpc } from 'birpc';

/** A Worker, a worker's own scope, or a MessagePort of the browser or of Node. */
export interface Port {
  postMessage(message: unknown): void;
  addEventListener(type: string, listener: (event: object) => void): void;
  /** A browser's MessagePort delivers nothing until it is started. */
  start?(): void;
}

function channelOf(port: Port): ChannelOptions {
  return {
    post: (message) => port.postMessage(message),
    on(handleMessage) {
      port.addEventListener('message', (event) => handleMessage((event as { data: unknown }).data));
      port.start?.();
    },
  };
}

/** The functions that `serveCalls` offers at the other end of a port. Their calls fail once it has stopped. */
export function remoteCalls<Calls extends object>(port: Port, owner: string): BirpcReturn<Calls> {
  // A negative timeout turns birpc's off. A bot keeps its own in game time, and a search has a budget of nodes.
  const remote = createBirpc<Calls>({}, { ...channelOf(port), timeout: -1 });
  for (const type of ['error', 'close']) {
    port.addEventListener(type, () =>
      remote.$close(new Error(`The ${owner}'s worker has stopped (${type})`)),
    );
  }
  return remote;
}

export function serveCalls(port: Port, calls: object): void {
  createBirpc(calls, channelOf(port));
}
