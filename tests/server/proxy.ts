import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/** A TCP proxy on loopback in front of the service at a URL, with which a test breaks the link. */
export async function startProxy(target) {
  const links = new Set();
  const server = createServer((near) => {
    if (proxy.refusing) return near.destroy();
    const far = connect(new URL(proxy.target).port, '127.0.0.1');
    const link = { near, silent: false, cutsAtAnswer: null };
    links.add(link);
    near.on('data', (bytes) => {
      if (proxy.cut && bytes.includes(proxy.cut.at)) {
        [link.cutsAtAnswer, proxy.cut] = [proxy.cut, null];
        if (!link.cutsAtAnswer.delivered) return near.destroy();
      }
      if (!link.silent) far.write(bytes);
    });
    far.on('data', (bytes) => {
      if (link.cutsAtAnswer?.staysDown) {
        proxy.refusing = true;
        dropAll();
      } else if (link.cutsAtAnswer) near.destroy();
      else if (!link.silent) near.write(bytes);
    });
    near.on('error', () => {}).on('close', () => far.destroy());
    far.on('error', () => {}).on('close', () => link.silent || near.destroy());
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  function dropAll() {
    for (const { near } of links) near.destroy();
  }
  onTestFinished(() => {
    server.close();
    dropAll();
  });
  const proxy = {
    url: Object.assign(new URL(target), { port: server.address().port }).href,
    /** Where new connections go. */
    target,
    refusing: false,
    /** Cuts the link of the next request that holds the text `at`, before or after it is `delivered`. */
    cut: null,
    /** The connections that are open now pass nothing from now on, and neither end is told. */
    silence() {
      for (const link of links) link.silent = true;
    },
  };
  return proxy;
}
