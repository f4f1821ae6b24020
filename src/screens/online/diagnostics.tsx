import { useEffect, useState } from 'preact/hooks';
import { formatTime } from '../../ui/format.ts';
import type { RoomSession } from './room-session.ts';
import { t } from './text.ts';

const REFRESH_MS = 500;

/** The mean and the longest time between frames, measured anew for each refresh. */
function useFrameTimes(): { mean: number; worst: number } {
  const [times, setTimes] = useState({ mean: 0, worst: 0 });
  useEffect(() => {
    let stamps: number[] = [];
    let request = requestAnimationFrame(function frame(now) {
      request = requestAnimationFrame(frame);
      stamps.push(now);
      if (now - stamps[0] < REFRESH_MS) return;
      const gaps = stamps.slice(1).map((stamp, n) => stamp - stamps[n]);
      setTimes({ mean: (now - stamps[0]) / gaps.length, worst: Math.max(...gaps) });
      stamps = [now];
    });
    return () => cancelAnimationFrame(request);
  }, []);
  return times;
}

function Readings({ session: { client, shell } }: { session: RoomSession }) {
  const { mean, worst } = useFrameTimes();
  const { traffic, clock, round } = client;
  const { queued, played } = round?.counts ?? { queued: 0, played: 0 };
  const rows: [name: keyof typeof t.english, values: number[], unit?: string][] = [
    ['frameTime', [mean, worst], ' ms'],
    ['drawCalls', [shell.stage.drawCalls]],
    ['ping', [clock.ping], ' ms'],
    ['syncRate', [traffic.relaysIn.perSecond, traffic.batchesOut.perSecond]],
    ['byteRate', [traffic.bytesIn.perSecond, traffic.bytesOut.perSecond]],
    ['queueDepth', [queued - played]],
    ['queueTotals', [queued, played]],
    ['unacknowledged', [round?.own?.unacknowledged.length ?? 0]],
  ];
  return (
    <aside class="diagnostics" aria-label={t('diagnostics')}>
      <dl>
        {rows.map(([name, values, unit = '']) => (
          <div key={name}>
            <dt>{t(name)}</dt>
            <dd data-stat={name} data-value={values[0]}>
              {values.map((value) => value.toFixed(name === 'frameTime' ? 1 : 0)).join(' / ') + unit}
            </dd>
          </div>
        ))}
      </dl>
      <ol>
        {traffic.log.map(({ at, text }) => (
          <li key={at + text}>
            {formatTime(at, 1)} {text}
          </li>
        ))}
      </ol>
    </aside>
  );
}

/** F3 shows and hides it, even from a text box. */
export function Diagnostics({ session }: { session: RoomSession }) {
  const [shown, setShown] = useState(false);
  useEffect(() => {
    const toggle = (event: KeyboardEvent) => {
      if (event.code !== 'F3' || event.defaultPrevented) return;
      event.preventDefault();
      if (!event.repeat) setShown((shown) => !shown);
    };
    addEventListener('keydown', toggle);
    return () => removeEventListener('keydown', toggle);
  }, []);
  return shown ? <Readings session={session} /> : null;
}
