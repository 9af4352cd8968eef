// The service worker: it keeps one whole version of the site, for visits with no network.
// The page names that version in this script's address, once it has itself started.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const version = new URL(worker.location.href).searchParams.get("version");
/** Other sites may share the origin, and so its caches. */
const OURS = `baby-shark ${worker.registration.scope} `;
const PATIENCE_MILLISECONDS = 4000;

/**
 * If any file fails, nothing is kept, and the version before stays in charge.
 * @returns {Promise<void>}
 */
async function keepThisVersion() {
  /** @type {string[]} */
  const names = await (await fetch(`${version}/files.json`)).json();
  const cache = await caches.open(OURS + version);
  await cache.addAll(names.map((name) => `${version}/${name}`));
  await worker.skipWaiting();
}

/**
 * The version before stays for the tabs that are still running it.
 * @returns {Promise<void>}
 */
async function forgetOldVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== OURS + version);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The network's page comes first, so that a new version shows on the first visit after it is out.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function page(request) {
  const signal = AbortSignal.timeout(PATIENCE_MILLISECONDS);
  const fresh = await fetch(request.url, { cache: "no-cache", signal }).catch(() => null);
  if (fresh?.ok && !fresh.redirected) {
    return fresh;
  }
  const kept = await caches.match(`${version}/index.html`);
  // A browser refuses a page that came by a redirect, as index.html does on some hosts.
  return kept ? new Response(kept.body, { headers: kept.headers }) : fetch(request);
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function file(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepThisVersion()));
worker.addEventListener("activate", (event) => event.waitUntil(forgetOldVersions()));
worker.addEventListener("fetch", (event) => {
  const name = new URL(event.request.url).pathname.slice(new URL(worker.registration.scope).pathname.length);
  event.respondWith(["", "index.html"].includes(name) ? page(event.request) : file(event.request));
});
