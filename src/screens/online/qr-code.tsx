import './qr-code.css';
import { useMemo } from 'preact/hooks';
import { create } from 'qrcode';

/** The light margin that scanners need, in modules. */
const QUIET = 2;

export function QrCode({ text, label }: { text: string; label: string }) {
  const { size, path } = useMemo(() => {
    const { size, data } = create(text, { errorCorrectionLevel: 'L' }).modules;
    const square = (n: number) => `M${QUIET + (n % size)} ${QUIET + Math.floor(n / size)}h1v1h-1z`;
    return { size: size + 2 * QUIET, path: [...data].map((dark, n) => (dark ? square(n) : '')).join('') };
  }, [text]);
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={path} />
    </svg>
  );
}
