const POINTS = 60;
/** Pieces that each point averages over. */
const WINDOW = 7;

/** Seconds since "go", and the pieces a second around each, from the times at which pieces locked. */
export function paceOf(lockTimes: readonly number[]): [seconds: number[], pace: number[]] {
  const seconds: number[] = [];
  const pace: number[] = [];
  const stride = Math.ceil(lockTimes.length / POINTS);
  const span = Math.max(WINDOW, stride);
  for (let n = (lockTimes.length - 1) % stride; n < lockTimes.length; n += stride) {
    const elapsed = lockTimes[n] - (lockTimes[n - span] ?? 0);
    if (elapsed === 0) continue;
    seconds.push(lockTimes[n] / 1000);
    pace.push((Math.min(span, n + 1) * 1000) / elapsed);
  }
  return [seconds, pace];
}
