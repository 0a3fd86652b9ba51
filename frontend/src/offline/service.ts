// The service worker: after one visit, the scorer needs no connection.
// A version takes over only once it has every file, so a phone never has half of one.

/** pnp/publishing/scorer.py writes it above this script. */
declare const SITE: { page: string; files: string[]; pictures: string[] };

interface Lasting extends Event {
  waitUntil(work: Promise<unknown>): void;
}
interface Fetching extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

const service = self as unknown as {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
};
const { scope } = service.registration;
const [FILES, PICTURES] = [`pnp files ${scope}`, `pnp pictures ${scope}`];
/** How long a weak connection may delay the page, before the kept one is shown. */
const PATIENCE = 1500;
const AT_ONCE = 6;
const WEB_MANIFEST = `${scope}manifest.json`;

async function keep(cacheName: string, names: string[]): Promise<void> {
  const cache = await caches.open(cacheName);
  const held = new Set((await cache.keys()).map(({ url }) => url));
  held.delete(WEB_MANIFEST); // the only file that is not named after its content
  const wanted = names.map((name) => scope + name).filter((address) => !held.has(address));
  async function work() {
    for (let address = wanted.pop(); address; address = wanted.pop()) await cache.add(address);
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}

async function install(): Promise<void> {
  await keep(FILES, SITE.files);
  await keep(PICTURES, SITE.pictures);
  await service.skipWaiting();
}

/** The page clears out the pictures, since it knows which drafts are still being played. */
async function activate(): Promise<void> {
  const cache = await caches.open(FILES);
  for (const { url } of await cache.keys()) {
    if (!SITE.files.includes(url.slice(scope.length))) await cache.delete(url);
  }
  await service.clients.claim();
}

/** The site's own page comes first, since it may have a new draft. */
async function page(request: Request): Promise<Response> {
  const newest = fetch(request.url, { cache: "no-cache", redirect: "manual" }).catch(() => null);
  const late = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE, null));
  const response = await Promise.race([newest, late]);
  if (response?.ok) return response;
  return new Response(SITE.page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

async function file(request: Request): Promise<Response> {
  const cache = await caches.open(request.url.startsWith(`${scope}cards/`) ? PICTURES : FILES);
  return (await cache.match(request.url, { ignoreVary: true })) ?? fetch(request);
}

addEventListener("install", (event) => (event as Lasting).waitUntil(install()));
addEventListener("activate", (event) => (event as Lasting).waitUntil(activate()));
addEventListener("fetch", (given) => {
  const event = given as Fetching;
  const { url, method } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const isPage = /^(index\.html)?([?#]|$)/.test(url.slice(scope.length));
  event.respondWith(isPage ? page(event.request) : file(event.request));
});
