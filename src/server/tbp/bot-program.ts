import { type ChildProcessByStdio, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import * as v from 'valibot';
import { BOT_MESSAGES, type BotMessage, type BotMessageType, type GameMessage } from './messages.ts';

/** Something that an outside bot did wrong, for which it forfeits. The message follows the bot's name. */
export class BotFault extends Error {}

const MAX_LINE_BYTES = 2 ** 20;
const QUIT_TIMEOUT_MS = 300;
/** The codes with which a shell exits when it cannot run a command. */
const NOT_RUNNABLE = [126, 127];
/** Elsewhere the shell and all that it starts get a process group, so that they can be ended together. */
const HAS_GROUPS = process.platform !== 'win32';

const ANY_MESSAGE = v.pipe(v.string(), v.parseJson(), v.looseObject({ type: v.string() }));

/** What ends each running bot. They share one listener, because Node warns of more than ten. */
const killers = new Set<() => void>();
process.once('exit', () => {
  for (const kill of killers) kill();
});

/** An outside bot's process, with which we exchange one JSON message on each line. */
export class BotProgram {
  private readonly child: ChildProcessByStdio<Writable, Readable, null>;
  private readonly closed: Promise<unknown>;
  private failure: Error | null = null;
  private waiting: { type: string; resolve(message: unknown): void; reject(error: Error): void } | null =
    null;

  constructor(command: string) {
    this.child = spawn(command, { shell: true, detached: HAS_GROUPS, stdio: ['pipe', 'pipe', 'inherit'] });
    this.closed = once(this.child, 'close').then(
      ([code, signal]) => {
        if (NOT_RUNNABLE.includes(code)) this.fail(new Error(`Cannot run the bot's command: ${command}`));
        else this.fail(new BotFault(signal ? `was ended by ${signal}` : `exited with code ${code}`));
      },
      (error) => this.fail(error),
    );
    // Writing to a bot that has exited fails, and its exit code is the better report.
    this.child.stdin.on('error', () => {});
    this.limitLines();
    createInterface({ input: this.child.stdout }).on('line', (line) => this.handleLine(line));
    killers.add(this.kill);
  }

  send(message: GameMessage): void {
    this.child.stdin.write(`${JSON.stringify(message)}\n`);
  }

  /** The next message of a type. It rejects with a `BotFault` if the bot fails or takes too long. */
  async receive<Type extends BotMessageType>(type: Type, timeoutMs: number): Promise<BotMessage<Type>> {
    if (this.failure) throw this.failure;
    const late = new BotFault(`sent no "${type}" message within ${timeoutMs / 1000} s`);
    const timer = setTimeout(() => this.fail(late), timeoutMs);
    const message = await new Promise((resolve, reject) => {
      this.waiting = { type, resolve, reject };
    }).finally(() => clearTimeout(timer));
    const { success, output, issues } = v.safeParse(BOT_MESSAGES[type], message);
    if (success) return output;
    throw new BotFault(`sent a "${type}" message with a bad ${v.getDotPath(issues[0])}`);
  }

  async quit(): Promise<void> {
    this.send({ type: 'quit' });
    this.child.stdin.end();
    await Promise.race([this.closed, sleep(QUIT_TIMEOUT_MS)]);
    this.kill();
  }

  private readonly kill = (): void => {
    killers.delete(this.kill);
    const { pid, stdout } = this.child;
    stdout.destroy();
    try {
      if (pid) process.kill(HAS_GROUPS ? -pid : pid, 'SIGKILL');
    } catch {
      // It has exited by itself.
    }
  };

  private limitLines(): void {
    let length = 0;
    this.child.stdout.on('data', (chunk: Buffer) => {
      length = chunk.includes('\n') ? 0 : length + chunk.length;
      if (length > MAX_LINE_BYTES) this.fail(new BotFault('sent a line of more than 1 MB'));
    });
  }

  private handleLine(line: string): void {
    if (line.trim() === '') return;
    const { success, output: message } = v.safeParse(ANY_MESSAGE, line);
    if (!success)
      this.fail(new BotFault(`sent a line that is no message: ${JSON.stringify(line.slice(0, 80))}`));
    else if (message.type === 'error') this.fail(new BotFault(`reported ${JSON.stringify(message.reason)}`));
    else if (message.type === this.waiting?.type) this.waiting.resolve(message);
  }

  private fail(error: Error): void {
    this.failure ??= error;
    this.waiting?.reject(this.failure);
    this.child.stdout.pause();
  }
}
