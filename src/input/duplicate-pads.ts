// Steam Input and DS4Windows make the system list one pad twice: the real one and a virtual copy.
// Nothing in a pad's description says so. The copy can be recognised only because both listings report each press.

/** The copy's report of a press follows the original's within this time. */
const MAX_DELAY_MS = 40;
/** Buttons that both listings report at the same moment. Triggers and sticks have thresholds, which may differ. */
const DIGITAL = /^button([0-589]|1[0-5])$/;

/** One entry in the browser's list of pads. */
export interface Listing {
  raw: boolean;
  /** When each control that is down went down. */
  downSince: Map<string, number>;
}

interface UnmatchedPress<Pad> {
  pad: Pad;
  control: string;
  time: number;
}

/** Tells from their presses whether two listings are one pad. */
export class DuplicateDetector<Pad extends Listing> {
  private unmatched: UnmatchedPress<Pad>[] = [];
  /** Listings that have had a press which no other reported. Two of these are surely two pads. */
  private readonly pressedAlone = new WeakSet<Pad>();

  /** Notes a press, and returns the listing that has just reported the same one, if any has. */
  originalOf(pad: Pad, control: string, time: number, pads: readonly Pad[]): Pad | undefined {
    const original = pads.find(
      (other) =>
        other !== pad &&
        !(this.pressedAlone.has(pad) && this.pressedAlone.has(other)) &&
        // A raw listing numbers its controls differently from a standard one.
        [...other.downSince].some(
          ([its, since]) => time - since <= MAX_DELAY_MS && (its === control || other.raw !== pad.raw),
        ),
    );
    if (original) this.unmatched = this.unmatched.filter((press) => press.pad !== original);
    else if (DIGITAL.test(control)) this.unmatched.push({ pad, control, time });
    return original;
  }

  /** Calls `onAlone` for each press that is now too old for another listing to report. */
  expire(time: number, onAlone: (pad: Pad, control: string) => void): void {
    while (this.unmatched.length > 0 && time - this.unmatched[0].time > MAX_DELAY_MS) {
      const [{ pad, control }] = this.unmatched.splice(0, 1);
      this.pressedAlone.add(pad);
      onAlone(pad, control);
    }
  }
}
