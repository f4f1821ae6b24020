/** Web Audio throws on NaN, so that becomes `fallback`. */
export function clamp(value: number, low: number, high: number, fallback = low): number {
  return Number.isNaN(value) ? fallback : Math.min(high, Math.max(low, value));
}
