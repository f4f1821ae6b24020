/** An error that has the code of Node's own timeouts. */
export function timeoutError(message: string): Error {
  return Object.assign(new Error(message), { code: 'ETIMEDOUT' });
}

/** Fails with `error` if `work` takes longer than this. The work itself goes on. */
export function withDeadline<T>(work: Promise<T>, milliseconds: number, error?: Error): Promise<T> {
  return new Promise((resolve, reject) => {
    const expire = () => reject(error ?? timeoutError(`no answer in ${milliseconds / 1000} s`));
    const timer = setTimeout(expire, milliseconds);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
