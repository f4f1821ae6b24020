import { render } from 'preact';
import { WebGL2MissingError } from '../scene/index.ts';
import { enableNavigation } from '../ui/navigation.ts';
import { t } from '../ui/text/messages.ts';
import { App } from '../shell/app.tsx';
import { Preferences } from '../shell/preferences.ts';
import { Shell } from '../shell/shell.ts';
import { keepUpToDate } from '../shell/updates.ts';

const canvas = document.querySelector('canvas');
const screen = document.querySelector('main');
if (!canvas || !screen) throw new Error('The page has no canvas or no main element');
screen.replaceChildren();

const preferences = new Preferences();
try {
  const shell = new Shell(canvas, preferences);
  enableNavigation();
  render(<App shell={shell} />, screen);
  keepUpToDate();
} catch (error) {
  if (!(error instanceof WebGL2MissingError)) throw error;
  render(
    <div class="message-page" role="alert">
      <h1>{t('noWebGL')}</h1>
      <p>{t('noWebGLHelp')}</p>
    </div>,
    screen,
  );
}
