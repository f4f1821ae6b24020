// A part of the service worker, which vite.config.ts names.
//
// A page of the first release lets a new worker in only from the title screen, and a reload gives it the old files
// again. The server refuses that page, and a source in OBS can never go to the title. So the worker takes over by
// itself if every page that is away from the title was opened for something that the server now refuses.

const NEEDS_SERVER = /#\/(watch|room|online|ranked)\b/;
/** Each page holds this lock while it is away from the title screen. */
const IN_USE = 'stackglow.in-use';
/** In every later release, the page's revision goes on after this hash. */
const FIRST_RELEASE_PAGE = /index\.html\?__WB_REVISION__=[0-9a-f]{32}$/;

async function hasFirstRelease() {
  const names = (await caches.keys()).filter((name) => name.endsWith(registration.scope));
  const files = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  return files.flat().some(({ url }) => FIRST_RELEASE_PAGE.test(url));
}

let spectators = [];

async function takeOverIfRefused() {
  if (!navigator.locks || !(await hasFirstRelease())) return;
  const pages = await clients.matchAll({ type: 'window', includeUncontrolled: true });
  // Chromium gives the URL that a page was loaded with, and names it by another id in a lock, so pages are counted.
  const refused = pages.filter(({ url }) => url.startsWith(registration.scope) && NEEDS_SERVER.test(url));
  const inUse = (await navigator.locks.query()).held.filter(({ name }) => name === IN_USE);
  if (refused.length === 0 || inUse.length > refused.length) return;
  spectators = refused.filter(({ url }) => url.includes('#/watch'));
  skipWaiting();
}

/** Nobody may be there to reload a spectator's page. */
async function reloadSpectators() {
  await clients.claim();
  for (const page of spectators) page.navigate(page.url).catch(() => {});
}

addEventListener('install', (event) => event.waitUntil(takeOverIfRefused()));
addEventListener('activate', (event) => event.waitUntil(reloadSpectators()));
