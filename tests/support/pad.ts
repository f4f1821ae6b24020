import { setTimeout } from 'node:timers/promises';
import { BOUNCE_MS } from '../../src/input/drop-guard.ts';

/** An init script. It gives the page `window.pads`, the list that `navigator.getGamepads` returns. */
export const FAKE_PADS = `
  window.pads = [];
  navigator.getGamepads = () => { window.padPolls = (window.padPolls ?? 0) + 1; return window.pads; };
`;

/** Plugs a pad into a page that was opened with FAKE_PADS. Each change waits until the game has polled it. */
export async function plugPad(page, { index = 0, mapping = 'standard', axes = [0, 0, 0, 0] } = {}) {
  const change = async (script) => {
    const polls = await page.evaluate(`${script}; window.padPolls ?? 0`);
    await page.waitForFunction((before) => window.padPolls > before, polls, { polling: 5 });
  };
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  await page.evaluate(
    `pads[${index}] = ${JSON.stringify({ index, connected: true, mapping, axes, buttons })}`,
  );
  await page.evaluate(`dispatchEvent(new Event('gamepadconnected'))`);
  return {
    set: (button, down) => change(`pads[${index}].buttons[${button}].pressed = ${down}`),
    push: (axis, value) => change(`pads[${index}].axes[${axis}] = ${value}`),
    /** Down and up within one task of the page, so that a slow machine cannot turn a tap into a hold. */
    async tap(...buttonsInTurn) {
      for (const button of buttonsInTurn) {
        await page.evaluate(`for (const down of [true, false]) {
          pads[${index}].buttons[${button}].pressed = down;
          dispatchEvent(new Event('gamepadconnected'));
        }`);
        // Otherwise a second hard drop would be taken for a switch that bounces.
        if (button === PAD.hard) await setTimeout(BOUNCE_MS + 5);
      }
    },
    unplug: () => page.evaluate(`pads[${index}] = null; dispatchEvent(new Event('gamepaddisconnected'))`),
  };
}

export const PAD = { confirm: 0, back: 1, hard: 3, hold: 4, start: 9, up: 12, down: 13, left: 14, right: 15 };
