import { render } from 'preact';
import { WebGL2MissingError } from '../scene/index.ts';
import { App } from '../shell/app.tsx';
import { Preferences } from '../shell/preferences.ts';
import { Shell } from '../shell/shell.ts';
import { keepUpToDate } from '../shell/updates.ts';
import { guardDoubleClicks } from '../ui/double-click.ts';
import { enableNavigation } from '../ui/navigation.ts';
import { t } from '../ui/text/messages.ts';
import { acceptDroppedFiles } from './dropped-files.ts';
import { ROUTES } from './routes.ts';

function NoWebGL() {
  return (
    <div class="message-page" role="alert">
      <h1>{t('noWebGL')}</h1>
      <p>{t('noWebGLHelp')}</p>
    </div>
  );
}

const canvas = document.querySelector('canvas');
const screen = document.querySelector('main');
if (!canvas || !screen) throw new Error('The page has no canvas or no main element');
screen.replaceChildren();

const preferences = new Preferences();
try {
  const shell = new Shell(canvas, preferences);
  enableNavigation();
  guardDoubleClicks();
  acceptDroppedFiles(shell);
  render(<App shell={shell} routes={ROUTES} />, screen);
  keepUpToDate();
} catch (error) {
  if (!(error instanceof WebGL2MissingError)) throw error;
  render(<NoWebGL />, screen);
}
