// offline.js, the site's service worker. The network always comes first, so a release shows at the next visit, and
// what is kept serves only when the network fails. The add-in shares the folder, and none of its requests is touched.

/** The build puts it above this script. Each page lists its files, itself first. */
declare const RELEASE: { readonly id: string; readonly pages: Record<string, readonly string[]> };

// The project's types are the DOM's, which cannot be mixed with a service worker's.
interface LastingEvent {
  waitUntil(work: Promise<unknown>): void;
}
interface FetchEvent extends LastingEvent {
  readonly request: Request;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  readonly registration: { readonly scope: string };
  readonly clients: { claim(): Promise<void>; matchAll(which: object): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate", listener: (event: LastingEvent) => void): void;
  addEventListener(type: "fetch", listener: (event: FetchEvent) => void): void;
};

const { scope } = self.registration;
// Other sites on the same host have caches too.
const FAMILY = `cell-puzzles ${scope} `;
const CACHE = FAMILY + RELEASE.id;
const PAGES = new Map(Object.entries(RELEASE.pages));
const FILES = new Set([...PAGES.values()].flat());

/** A file's path within the site. */
function nameOf(url: string): string {
  if (!url.startsWith(scope)) return "";
  const name = url.slice(scope.length).split(/[?#]/)[0] || "index";
  return name.includes(".") ? name : `${name}.html`;
}

/** All of a page's files or none, so that what is kept is of one release. */
async function keep(page: string): Promise<void> {
  const files = PAGES.get(page) ?? [];
  const cache = await caches.open(CACHE);
  await cache.addAll(files.map((name) => new Request(name, { cache: "no-cache" })));
}

async function install(): Promise<void> {
  const open = await self.clients.matchAll({ includeUncontrolled: true });
  const pages = new Set(open.map(({ url }) => nameOf(url)));
  for (const page of PAGES.keys()) if (await caches.match(page)) pages.add(page);
  await Promise.all([...pages].map(keep));
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function kept(name: string): Promise<Response | undefined> {
  const response = await caches.match(name, { cacheName: CACHE, ignoreVary: true });
  // A browser refuses a page that was kept from a redirect.
  return response?.redirected ? new Response(response.body, response) : response;
}

async function answer(event: FetchEvent, name: string): Promise<Response> {
  const { request } = event;
  const isPage = request.mode === "navigate";
  // A link from the pane may be newer than the page that is kept. A reload is of a link that has opened before.
  const isFromPane =
    isPage && name === "print.html" && request.url.includes("#") && request.cache === "default";
  const fresh = await fetch(request, isPage ? { cache: "no-cache" } : undefined).catch(() =>
    Response.error(),
  );
  if (fresh.ok && isPage) event.waitUntil(keep(name).catch(() => undefined));
  if (fresh.ok && !FILES.has(name)) {
    const copy = fresh.clone();
    event.waitUntil(caches.open(CACHE).then((cache) => cache.put(name, copy)));
  }
  if (fresh.ok || fresh.type === "opaqueredirect" || isFromPane) return fresh;
  return (await kept(name)) ?? fresh;
}

function isForSite({ method, mode, referrer }: Request, name: string): boolean {
  if (mode === "navigate") return method === "GET" && PAGES.has(name);
  const asker = nameOf(referrer);
  const isFromAddIn = asker.endsWith(".html") && !PAGES.has(asker);
  // There are hundreds of fonts, so the rarer ones are kept once a book has needed them.
  return !isFromAddIn && (FILES.has(name) || name.startsWith("fonts/"));
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const name = nameOf(event.request.url);
  if (isForSite(event.request, name)) event.respondWith(answer(event, name));
});

export {};
