const piece = { type: 'T', x: 3, y: 0, orientation: 0 };

/** A lock that clears one line. */
export const CLEAR = {
  type: 'lock',
  at: 0,
  piece,
  lines: 1,
  spin: 'none',
  backToBack: false,
  combo: 0,
  perfect: false,
  sent: 0,
};

/** An 8-bit, 8 kHz WAV file of a sine. */
export function wav(seconds, hertz = 1000) {
  const rate = 8000;
  const length = Math.round(seconds * rate);
  const samples = Uint8Array.from(
    { length },
    (_, index) => 128 + 100 * Math.sin((2 * Math.PI * hertz * index) / rate),
  );
  const longs = (...values) => Uint32Array.from(values);
  const shorts = (...values) => Uint16Array.from(values);
  const format = [longs(16), shorts(1, 1), longs(rate, rate), shorts(1, 8)];
  return new Blob(['RIFF', longs(36 + length), 'WAVEfmt ', ...format, 'data', longs(length), samples]);
}
