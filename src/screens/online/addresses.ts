import { useEffect, useState } from 'preact/hooks';
import { fetchServerInfo } from '../../net/index.ts';
import { OWN_SERVER } from './entry.ts';

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** A guest's own address works for other guests. The host's is loopback, so the server is asked for others. */
export function useAddresses() {
  const local = LOOPBACK.test(location.hostname);
  const [addresses, setAddresses] = useState(local ? null : [OWN_SERVER]);
  useEffect(() => {
    if (local) void fetchServerInfo(OWN_SERVER).then((info) => setAddresses(info?.addresses ?? []));
  }, [local]);
  const putNextFirst = () => setAddresses((list) => list && [...list.slice(1), list[0]]);
  return { addresses, putNextFirst };
}
