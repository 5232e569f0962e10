// Serves one release from a cache that is either complete or not used, so files of two releases never mix.
// The build puts RELEASE (its id) and FILES (path -> integrity) above this line.
const { scope } = self.registration;
const PREFIX = `pageone ${scope} `; // other sites, and other copies of this one, may share the origin
const CACHE = PREFIX + RELEASE;
const ADDRESSES = new Set(Object.keys(FILES).map((path) => new URL(path, scope).href));

// Hosts may add to a page, so it is recognised by the release that it names; every other file by its hash.
async function fetchExact(path, cache) {
  const response = await fetch(path, { cache, integrity: FILES[path] });
  if (!response.ok) throw new Error(`${response.status} ${path}`);
  if (!FILES[path] && !(await response.clone().text()).includes(RELEASE)) throw new Error(`${path} is of another release`);
  return response;
}

async function obtain(path) {
  const hashedName = /[0-9a-f]{12}/.test(path);
  // What the page has just loaded is in the HTTP cache, and an unchanged runtime is in the last release's.
  return (hashedName && (await caches.match(path))) || fetchExact(path, "force-cache").catch(() => fetchExact(path, "reload"));
}

async function missing() {
  const present = new Set((await (await caches.open(CACHE)).keys()).map(({ url }) => url));
  return Object.keys(FILES).filter((path) => !present.has(new URL(path, scope).href));
}

async function fill() {
  const cache = await caches.open(CACHE);
  const outcomes = await Promise.allSettled((await missing()).map(async (path) => cache.put(path, await obtain(path))));
  const failure = outcomes.find(({ status }) => status === "rejected");
  if (failure) throw failure.reason; // what did arrive serves the next attempt
}

// A page sends "check" or "take over", and hears whether this release would open offline. Other sites on the origin may
// empty the cache at any time, so it is filled again here.
async function answer({ data, source }) {
  if ((await missing()).length) {
    source.postMessage({ release: RELEASE, complete: false });
    await fill();
  }
  source.postMessage({ release: RELEASE, complete: true });
  if (data === "take over") await self.skipWaiting();
}

async function activate() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await self.clients.claim();
}

self.addEventListener("install", (event) => event.waitUntil(fill()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => event.waitUntil(answer(event).catch(() => {}))); // offline, the page has already heard
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname.replace(/\/index\.html$/, "/");
  if (event.request.method !== "GET" || !ADDRESSES.has(address)) return;
  event.respondWith(caches.match(address, { cacheName: CACHE, ignoreVary: true }).then((found) => found ?? fetch(event.request)));
});
