import { once } from 'node:events';
import { createServer } from 'node:http';
import { serveSite } from './site.ts';

export async function serve(options: { port: number; host: string; clientDir: string }): Promise<void> {
  const server = createServer(serveSite(options.clientDir)).listen(options.port, options.host);
  await once(server, 'listening').catch((error) => {
    if (error.code !== 'EADDRINUSE') throw error;
    throw new Error(`Port ${options.port} is in use. Stop what is using it, or choose another with --port.`);
  });
  const address = server.address();
  const port = typeof address === 'object' ? address?.port : options.port;
  console.log(`Stackglow is at http://${options.host}:${port}/`);
}
