import type { KioskGameName } from '../../../net/arcade/modes.ts';
import { MODE_LABELS } from '../../../ui/text/modes.ts';

const OWN_PICTURES = {
  beginner: '..SS... .SS.... ....... ...++.. JJ++LLL',
  jump: '....JJJ ....... ..O.... ....... SSSS...',
};

/** The rows of a game's `CubePicture`. */
export function pictureOf(game: KioskGameName): string {
  return game === 'beginner' || game === 'jump' ? OWN_PICTURES[game] : MODE_LABELS[game].picture;
}
