/** Each player is visited 60 times a second, a quarter of them at a time. */
export const [FRAME, SLICES] = [16, 4];

export async function usageOf(url) {
  const text = await (await fetch(`${url}metrics`)).text();
  const figure = (name) => Number(text.match(new RegExp(`^process_${name} (.*)`, 'm'))[1]);
  return {
    at: performance.now(),
    cpu: figure('cpu_seconds_total'),
    memory: figure('resident_memory_bytes') / 1e6,
  };
}

/** What a slice has put in `outbox` leaves in one burst, so that both servers are woken equally often. */
export function visitInTurn(list, outbox, visit) {
  let slice = 0;
  return setInterval(() => {
    for (let n = slice++ % SLICES; n < list.length; n += SLICES) visit(list[n], performance.now());
    for (const send of outbox.splice(0)) send();
  }, FRAME / SLICES);
}
