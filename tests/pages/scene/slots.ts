/** `large` wells side by side, and `small` ones in a grid on both sides of them. */
export function slotsFor(large, small, newGame) {
  const cell = Math.floor(Math.min(innerHeight / 26, innerWidth / (large * 23 + (small ? 30 : 0))));
  const top = Math.round(innerHeight / 2 - cell * 9.2);
  const tiny = Math.min(innerHeight / 7 / 24, (innerWidth - large * 23 * cell) / 14 / 12.5);
  const column = (n) => (n < 7 ? n * 12.5 * tiny : innerWidth - (14 - n) * 12.5 * tiny) + tiny;
  const places = [
    ...Array.from({ length: large }, (_, n) => [
      innerWidth / 2 + ((n - (large - 1) / 2) * 23 - 5) * cell,
      top,
      cell,
    ]),
    ...Array.from({ length: small }, (_, n) => [column(n % 14), (Math.floor(n / 14) * 24 + 3) * tiny, tiny]),
  ];
  return places.map(([x, y, size], id) => {
    const box = (left, width, height) => ({
      x: x + left * size,
      y,
      width: width * size,
      height: height * size,
    });
    const kind =
      id < large ? { lead: id === 0, hold: box(-6, 5, 4), next: box(10.7, 5, 16) } : { small: true };
    return { id, source: { game: newGame() }, well: box(0, 10, 20), ...kind };
  });
}
