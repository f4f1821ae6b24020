/** Two presses of a key or a pad's button within this time are taken for one. A mouse goes by the system's setting. */
export const DOUBLE_PRESS_MS = 500;

let lastClicked: { control: Element | null; action?: string; at: number } = { control: null, at: 0 };

function onClick(event: MouseEvent): void {
  const control = event.target instanceof Element ? event.target.closest<HTMLElement>('button, a') : null;
  const action = control?.dataset.action;
  const isSame = control === lastClicked.control && action === lastClicked.action;
  // The browser counts no clicks for a key or a pad.
  const isPressedAgain = event.detail === 0 && isSame && event.timeStamp - lastClicked.at < DOUBLE_PRESS_MS;
  if ((event.detail > 1 || isPressedAgain) && (!isSame || control?.dataset.once)) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    lastClicked = { control, action, at: event.timeStamp };
  }
}

/**
 * The first click of a double click may open or close a sheet, and the second must not press what then lies there.
 * A control with `data-once` also ignores its own second click or press.
 */
export function guardDoubleClicks(): void {
  addEventListener('click', onClick, { capture: true });
}
