const TIMEOUT_MS = 15_000;

export interface ApiCall<T> {
  headers?: Record<string, string>;
  /** With a body, it is a POST of JSON. */
  body?: unknown;
  /** It reads JSON unless told otherwise. */
  read?(answer: Response): Promise<T>;
  /** For an answer that may be of any size. */
  untimed?: boolean;
}

/** The body of a refusal, which is not checked. It is empty if the server was not reached. */
export interface RefusalBody {
  fault?: unknown;
  detail?: string;
  problem?: unknown;
}

/** Says who asks: a player, an entrant, a desk or a cabinet. */
export function secretHeaders(secret?: string | null): Record<string, string> {
  return secret ? { 'Stackglow-Secret': secret } : {};
}

/** A header takes no wide letters, which a phone's keyboard may type. */
export function operatorHeaders(key: string): Record<string, string> {
  return { 'Stackglow-Key': key.normalize('NFKC').replace(/[^a-z0-9]/gi, '') || '?' };
}

/** Asks a route below `api/`. If that fails, it gives what `otherwise` makes of the refusal. */
export async function askApi<T, Otherwise>(
  server: string,
  path: string,
  { headers, body, read = (answer) => answer.json(), untimed }: ApiCall<T>,
  otherwise: (refusal: RefusalBody) => Otherwise,
): Promise<T | Otherwise> {
  let refusal: RefusalBody | null = null;
  try {
    const answer = await fetch(new URL(`api/${path}`, server), {
      method: body ? 'POST' : 'GET',
      headers: body ? { ...headers, 'Content-Type': 'application/json' } : headers,
      body: body ? JSON.stringify(body) : undefined,
      signal: untimed ? undefined : AbortSignal.timeout(TIMEOUT_MS),
    });
    if (answer.ok) return await read(answer);
    refusal = await answer.json();
  } catch {}
  return otherwise(refusal ?? {});
}

/** Like `askApi`, but it throws what `errorOf` makes of a failure. */
export function callApi<T>(
  server: string,
  path: string,
  call: ApiCall<T>,
  errorOf: (refusal: RefusalBody) => Error,
): Promise<T> {
  return askApi(server, path, call, (refusal) => {
    throw errorOf(refusal);
  });
}
