interface AudioSessionOwner {
  audioSession?: { type: string };
}

const { audioSession }: Navigator & AudioSessionOwner = navigator;

/** True on an iPhone or iPad whose Safari is too old to play sound while the device is on silent. */
export const SILENCED_BY_SWITCH =
  !audioSession && navigator.maxTouchPoints > 1 && /Apple/.test(navigator.vendor);

/**
 * iOS mutes Web Audio while the phone is on silent, unless the page sets its audio session's type to `playback`.
 * Playback also stops other apps' music, so a game whose volume is 0 does not claim it.
 */
export function claimPlayback(audible: boolean): void {
  if (audioSession) audioSession.type = audible ? 'playback' : 'ambient';
}
