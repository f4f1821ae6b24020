import { createHash } from 'node:crypto';

/** The fields of events that the first release had. A field that is added later changes no digest. */
const EVENT_FIELDS =
  `type at piece orientation x y columns turn kick spin rows cells held lines backToBack combo
  perfect points attack sent fault level from crossed source reason`.split(/\s+/);

/** A hash of every event of a round's wells, played under `setup` by the engine whose `Tape` this is. */
export function eventDigest(Tape, setup, wells) {
  const hash = createHash('sha256');
  for (const well of wells) {
    const tape = new Tape(setup, well);
    tape.game.judgesFinesse = true;
    tape.playTo(well.time);
    hash.update(JSON.stringify([tape.events, tape.game.score], EVENT_FIELDS));
  }
  return hash.digest('hex').slice(0, 16);
}
