/** NaN becomes `fallback`, because Web Audio throws an error on it. */
export function clamp(value: number, low: number, high: number, fallback = low): number {
  return Number.isNaN(value) ? fallback : Math.min(high, Math.max(low, value));
}
