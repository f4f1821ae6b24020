import { useEffect, useRef } from 'preact/hooks';

/** Places are in pixels of the window, and times on the clock of `performance.now()`. */
export interface PointerListener {
  point(x: number, y: number, time: number): void;
  shoot(time: number): void;
  losePointer(): void;
}

/** A touch that is shorter and stiller than this is a shot, and does not steer. */
const TAP = { ms: 130, pixels: 8 };

interface Finger {
  id: number;
  x: number;
  y: number;
  /** Set while it may still turn out to be a tap. */
  timer: ReturnType<typeof setTimeout> | undefined;
}

/** Covers the screen. A mouse steers and clicks to shoot. A finger steers while it is down, and any tap shoots. */
export function PointerSurface({ listener }: { listener: PointerListener }) {
  const finger = useRef<Finger | null>(null);
  useEffect(() => () => clearTimeout(finger.current?.timer), []);
  const steer = (held: Finger, time: number) => {
    clearTimeout(held.timer);
    held.timer = undefined;
    listener.point(held.x, held.y, time);
  };
  const lift = ({ pointerId, timeStamp, type }: PointerEvent) => {
    const held = finger.current;
    if (held?.id !== pointerId) return;
    if (held.timer !== undefined && type === 'pointerup') listener.shoot(timeStamp);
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
        const timer = setTimeout(() => steer(held, performance.now()), TAP.ms);
        const held: Finger = { id: pointerId, x: clientX, y: clientY, timer };
        finger.current = held;
      }}
      onPointerMove={({ pointerType, pointerId, clientX, clientY, timeStamp }) => {
        const held = finger.current;
        if (pointerType !== 'touch') listener.point(clientX, clientY, timeStamp);
        if (held?.id !== pointerId) return;
        if (held.timer !== undefined && Math.hypot(clientX - held.x, clientY - held.y) < TAP.pixels) return;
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
