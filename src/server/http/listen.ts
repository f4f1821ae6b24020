import { once } from 'node:events';
import type { Server } from 'node:http';

/** Returns the port, which the system chooses if it is 0. */
export async function listen(server: Server, port: number, host: string): Promise<number> {
  await once(server.listen(port, host), 'listening').catch((error) => {
    const causes: Record<string, string> = {
      EADDRINUSE: `Port ${port} is in use. Stop what is using it, or choose another with --port.`,
      EACCES: `Port ${port} needs more rights than this user has. Choose another with --port.`,
    };
    throw new Error(
      causes[error.code] ?? `Cannot listen on --host ${host}: it is no address of this machine.`,
    );
  });
  const address = server.address();
  return typeof address === 'object' && address ? address.port : port;
}
