import { useEffect, useState } from 'preact/hooks';
import { fetchServerInfo, isLoopback } from '../../net/index.ts';
import { OWN_SERVER } from '../../shell/own-server.ts';

/**
 * Where guests reach the server, with `server` as the one for links. A guest's own address works for other guests.
 * The host's is loopback, so the server is asked for others.
 */
export function useAddresses() {
  const isLocal = isLoopback(OWN_SERVER);
  const [addresses, setAddresses] = useState(isLocal ? null : [OWN_SERVER]);
  useEffect(() => {
    if (isLocal) void fetchServerInfo(OWN_SERVER).then((info) => setAddresses(info?.addresses ?? []));
  }, [isLocal]);
  const putNextFirst = () => setAddresses((list) => list && [...list.slice(1), list[0]]);
  return { addresses, server: addresses?.[0] ?? OWN_SERVER, putNextFirst };
}
