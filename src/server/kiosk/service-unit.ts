/** What the command reads of its environment, and a service would otherwise lack. */
const KEPT_VARIABLES = /^(STACKGLOW_\w+|CHROME_PATH|CLIENT_DIR|XDG_DATA_HOME|DISPLAY|WAYLAND_DISPLAY)$/;

/** systemd reads % as the start of a specifier everywhere, and quotes as C does. */
function quoted(word: string): string {
  const escaped = word.replaceAll('%', '%%');
  return /^[\w/.:=,@%$+-]+$/.test(word) ? escaped : JSON.stringify(escaped);
}

/** A systemd user unit that runs this command line, in this folder and with these variables. */
export function serviceUnit(command: string[], folder: string, environment: NodeJS.ProcessEnv): string {
  const variables = Object.entries({ DISPLAY: ':0', ...environment }).filter(
    ([name, value]) => value && KEPT_VARIABLES.test(name),
  );
  return `# Save this as ~/.config/systemd/user/stackglow-kiosk.service, and then run:
#   systemctl --user enable --now stackglow-kiosk
[Unit]
Description=Stackglow kiosk
After=graphical-session.target
# It goes on trying until the display is up.
StartLimitIntervalSec=0

[Service]
WorkingDirectory=${folder.replaceAll('%', '%%')}
${variables.map(([name, value]) => `Environment=${quoted(`${name}=${value}`)}\n`).join('')}\
ExecStart=${command.map((word) => quoted(word.replaceAll('$', () => '$$'))).join(' ')}
Restart=always
RestartSec=3
# Only the command itself is told to stop, so that it can close the browser before the server.
KillMode=mixed

[Install]
WantedBy=default.target`;
}
