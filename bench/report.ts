/** Prints a figure. One that misses its target, `{ atLeast, atMost }` or either, makes the run exit 1. */
export function report(name, value, unit = '', { atMost, atLeast } = {}) {
  const format = (number) =>
    number.toLocaleString('en', { maximumFractionDigits: Math.abs(number) < 100 ? 2 : 0 });
  const met = value <= (atMost ?? Infinity) && value >= (atLeast ?? -Infinity);
  const target = [
    atLeast !== undefined && `≥ ${format(atLeast)}`,
    atMost !== undefined && `≤ ${format(atMost)}`,
  ]
    .filter(Boolean)
    .join(', ');
  if (!met) process.exitCode = 1;
  const verdict = target && `(target ${target}: ${met ? 'met' : 'MISSED'})`;
  console.log(`  ${name.padEnd(58)} ${format(value).padStart(11)} ${unit} ${verdict}`.trimEnd());
}

/** `quantile(values, 0.5)` is the median. */
export function quantile(values, share) {
  const sorted = [...values].sort((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)];
}

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
