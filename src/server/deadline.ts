/** Fails if `work` takes longer. The work itself goes on. */
export function withDeadline<T>(work: Promise<T>, milliseconds: number, failure?: Error): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => reject(failure ?? new Error(`no answer in ${milliseconds / 1000} s`)),
      milliseconds,
    );
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
