/** The standard deviations that hold 95% of a normal distribution. */
const Z = 1.959964;

/** Wilson's 95% interval for a share of wins. Unlike the usual one, it holds for few rounds and for a clean sweep. */
export function winInterval(wins: number, rounds: number): [low: number, high: number] {
  const centre = wins + Z ** 2 / 2;
  const reach = Z * Math.sqrt((wins * (rounds - wins)) / (rounds || 1) + Z ** 2 / 4);
  const share = (count: number) => Math.abs(Number((count / (rounds + Z ** 2)).toFixed(3)));
  return [share(centre - reach), share(centre + reach)];
}
