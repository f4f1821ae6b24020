let lastClicked: { control: Element | null; action?: string } = { control: null };

function onClick(event: MouseEvent): void {
  const control = event.target instanceof Element ? event.target.closest<HTMLElement>('button, a') : null;
  const action = control?.dataset.action;
  const isSame = control === lastClicked.control && action === lastClicked.action;
  if (event.detail > 1 && (!isSame || control?.dataset.once)) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    lastClicked = { control, action };
  }
}

/** The first click of a double click may open or close a sheet, and the second must not press what then lies there. */
export function guardDoubleClicks(): void {
  addEventListener('click', onClick, { capture: true });
}
