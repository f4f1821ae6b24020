import { useEffect, useRef } from 'preact/hooks';

/** Places are in pixels of the window, and times on the clock of `performance.now()`. */
export interface PointerListener {
  point(x: number, y: number, time: number): void;
  shoot(time: number): void;
  losePointer(): void;
}

/** A touch that is shorter and stiller than this is a shot. It steers only if it lasts `steersAfter`. */
const TAP = { ms: 220, pixels: 8, steersAfter: 140 };

interface Finger {
  id: number;
  x: number;
  y: number;
  downAt: number;
  slid: boolean;
  timer: ReturnType<typeof setTimeout>;
}

/** Covers the screen. A mouse steers and clicks to shoot. A finger steers while it is down, and any tap shoots. */
export function PointerSurface({ listener }: { listener: PointerListener }) {
  const finger = useRef<Finger | null>(null);
  useEffect(() => () => clearTimeout(finger.current?.timer), []);
  const steer = (held: Finger, time: number) => {
    clearTimeout(held.timer);
    listener.point(held.x, held.y, time);
  };
  const lift = ({ pointerId, timeStamp, type }: PointerEvent) => {
    const held = finger.current;
    if (held?.id !== pointerId) return;
    if (type === 'pointerup' && !held.slid && timeStamp - held.downAt < TAP.ms) listener.shoot(timeStamp);
    clearTimeout(held.timer);
    finger.current = null;
  };
  return (
    <div
      class="jump-surface"
      onPointerDown={({ pointerType, pointerId, button, clientX, clientY, timeStamp }) => {
        if (pointerType !== 'touch' || finger.current) {
          if (button === 0) listener.shoot(timeStamp);
          return;
        }
        const timer = setTimeout(() => steer(held, performance.now()), TAP.steersAfter);
        const held: Finger = { id: pointerId, x: clientX, y: clientY, downAt: timeStamp, slid: false, timer };
        finger.current = held;
      }}
      onPointerMove={({ pointerType, pointerId, clientX, clientY, timeStamp }) => {
        const held = finger.current;
        if (pointerType !== 'touch') listener.point(clientX, clientY, timeStamp);
        if (held?.id !== pointerId) return;
        held.slid ||= Math.hypot(clientX - held.x, clientY - held.y) >= TAP.pixels;
        if (!held.slid) return;
        held.x = clientX;
        held.y = clientY;
        steer(held, timeStamp);
      }}
      onPointerUp={lift}
      onPointerCancel={lift}
      onPointerLeave={() => listener.losePointer()}
    />
  );
}
