import { cabinetSettingsOf, withChange } from '../data/settings.ts';
import type { KioskControl, Step } from '../steps/step.ts';
import { type VenueData, VenueLink } from './venue-link.ts';

/** Gives the venue's link its view of a kiosk. */
export function linkKiosk(kiosk: KioskControl & { step?: Step }, venue: VenueData): VenueLink {
  const { data, till } = kiosk;
  const isAttracting = () => kiosk.step?.phase.peek() === 'attract';
  return new VenueLink(venue, {
    status: () => ({
      doing: isAttracting() ? 'attract' : till.inGame ? 'playing' : 'menu',
      credits: till.credits.peek(),
      // The operator should see what is in force, also where the link outranks a setting.
      settings: cabinetSettingsOf({ ...data.settings.peek(), ...kiosk.link }),
    }),
    books: () => till.books.peek(),
    faults: () => till.faults.peek(),
    change(settings) {
      // A new world would stall a game, and a new price would surprise whoever is choosing one.
      if (!kiosk.step?.betweenGames && !kiosk.step?.forOperator) return false;
      data.change(withChange(data.settings.peek(), settings));
      if (settings.modes || settings.beginner !== undefined) {
        // Both of these may hold a mode that is no longer offered.
        kiosk.visit.choice = undefined;
        if (isAttracting()) kiosk.attract();
      }
      return true;
    },
    eraseScores(ids) {
      const removed = data.scores.peek().filter(({ id }) => ids.has(id));
      if (removed.length > 0) data.erase(removed);
    },
    reportRefusal: (cause) => till.noteFault('refused', cause),
  });
}
