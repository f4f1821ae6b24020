export interface BrowserPlan {
  path: string;
  profile: string;
  url: string;
  /** A kiosk fills the screen. Otherwise the game gets a window without an address bar. */
  kiosk: boolean;
  /** The operator's own flags, which come last and so override the others. */
  extraFlags: string[];
}

const EVERY_WINDOW = [
  // A pipe, unlike a port, is open to nobody else, and the browser ends when it closes.
  '--remote-debugging-pipe',
  '--no-first-run',
  '--no-default-browser-check',
  '--hide-crash-restore-bubble',
  '--disable-features=Translate',
  '--disable-background-networking',
  '--autoplay-policy=no-user-gesture-required',
  // After an automatic login, the desktop's keyring would ask for its password.
  '--password-store=basic',
  // Without a usable GPU there would be no WebGL at all.
  '--enable-unsafe-swiftshader',
  // Otherwise a bar over the game would call some of these flags unsupported.
  '--test-type',
];

export const runsAsRoot = () => process.getuid?.() === 0;

function kioskFlags({ path, url }: BrowserPlan): string[] {
  const { protocol, origin } = new URL(url);
  return [
    // Edge's own kiosk mode is a private window, which would forget the scores and the credits.
    ...(/edge[^\\/]*$/i.test(path) ? ['--start-fullscreen', `--app=${url}`] : ['--kiosk', url]),
    '--noerrdialogs',
    '--disable-pinch',
    // Only a secure origin gets the wake lock, and the offline copy that lets a cabinet start without its server.
    ...(protocol === 'http:' ? [`--unsafely-treat-insecure-origin-as-secure=${origin}`] : []),
  ];
}

export function browserFlags(plan: BrowserPlan): string[] {
  return [
    `--user-data-dir=${plan.profile}`,
    ...EVERY_WINDOW,
    // The browser refuses to start its sandbox as root.
    ...(runsAsRoot() ? ['--no-sandbox'] : []),
    ...(plan.kiosk ? kioskFlags(plan) : [`--app=${plan.url}`]),
    ...plan.extraFlags,
  ];
}
