// offline.js, the site's service worker. The network comes first, so a release shows at the next visit, and what is
// kept serves when the network fails or hangs. The add-in shares the folder, and none of its requests is touched.
import { copyResponse, type WorkboxPlugin } from "workbox-core";
import { registerRoute } from "workbox-routing";
import { CacheFirst, NetworkFirst, NetworkOnly } from "workbox-strategies";

/** The build puts it above this script. Each page lists its files, itself first. */
declare const RELEASE: { readonly id: string; readonly pages: Record<string, readonly string[]> };

// The project's types are the DOM's, which cannot be mixed with a service worker's.
interface LastingEvent {
  waitUntil(work: Promise<unknown>): void;
}
declare const self: {
  readonly registration: { readonly scope: string };
  readonly clients: { claim(): Promise<void>; matchAll(which: object): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate", listener: (event: LastingEvent) => void): void;
};

const { scope } = self.registration;
// Other sites on the same host have caches too.
const FAMILY = `cell-puzzles ${scope} `;
const CACHE = FAMILY + RELEASE.id;
const PAGES = new Map(Object.entries(RELEASE.pages));
const FILES = new Set([...PAGES.values()].flat());
const ALWAYS_KEPT = ["index.html", "index.ja.html", "help.html", "help.ja.html"];
/** Fonts, and the chunks that no page lists, if they are fetched through this worker. */
const KEPT_ONCE_USED = /^fonts\/|\.[\da-f]{8}\.(js|css)$/;
const NETWORK_SECONDS = 3;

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
  const pages = new Set([...ALWAYS_KEPT, ...open.map(({ url }) => nameOf(url))]);
  for (const page of PAGES.keys()) if (await caches.match(page)) pages.add(page);
  await Promise.all([...pages].map(keep));
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** Whether the last page had to come from the cache. Its files then do too, without each waiting in its turn. */
let isNetworkDown = false;

const byName: WorkboxPlugin = {
  cacheKeyWillBeUsed: async ({ request }) => scope + nameOf(request.url),
  // `keep` stores a page's own files. There are hundreds of fonts, so the rarer ones are kept once a book needs them.
  cacheWillUpdate: async ({ request, response }) =>
    response.ok && !FILES.has(nameOf(request.url)) ? response : null,
  // A browser refuses a page that was kept from a redirect.
  cachedResponseWillBeUsed: async ({ cachedResponse }) =>
    cachedResponse?.redirected ? copyResponse(cachedResponse) : cachedResponse,
  async fetchDidSucceed({ request, response }) {
    const isKept = response.status >= 400 && (await caches.match(nameOf(request.url), { ignoreVary: true }));
    if (isKept) throw new Error(`The server answered ${response.status}`);
    return response;
  },
};

const forPages: WorkboxPlugin = {
  requestWillFetch: async ({ request }) => new Request(request, { cache: "no-cache" }),
  async fetchDidSucceed({ request, response, event, state }) {
    if (state) state.isFresh = true;
    if (response.ok) event.waitUntil(keep(nameOf(request.url)).catch(() => undefined));
    return response;
  },
  async handlerWillRespond({ response, state }) {
    isNetworkDown = !state?.isFresh;
    return response;
  },
};

const options = { cacheName: CACHE, matchOptions: { ignoreVary: true }, plugins: [byName] };
const networkFirst = new NetworkFirst({ ...options, networkTimeoutSeconds: NETWORK_SECONDS });
const cacheFirst = new CacheFirst(options);

const isSitePage = ({ url, mode }: Request): boolean => mode === "navigate" && PAGES.has(nameOf(url));

/** A link from the pane may be newer than the page that is kept. A reload is of a link that has opened before. */
const isFromPane = ({ url, cache }: Request): boolean =>
  nameOf(url) === "print.html" && url.includes("#") && cache === "default";

function isSiteFile({ url, mode, referrer }: Request): boolean {
  const [name, asker] = [nameOf(url), nameOf(referrer)];
  const isFromAddIn = asker.endsWith(".html") && !PAGES.has(asker);
  return mode !== "navigate" && !isFromAddIn && (FILES.has(name) || KEPT_ONCE_USED.test(name));
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
registerRoute(
  ({ request }) => isSitePage(request) && isFromPane(request),
  new NetworkOnly({ plugins: [forPages] }),
);
registerRoute(
  ({ request }) => isSitePage(request),
  new NetworkFirst({ ...options, plugins: [byName, forPages], networkTimeoutSeconds: NETWORK_SECONDS }),
);
registerRoute(
  ({ request }) => isSiteFile(request),
  (asked) => (isNetworkDown ? cacheFirst : networkFirst).handle(asked),
);
