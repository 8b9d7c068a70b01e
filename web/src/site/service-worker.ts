// Keeps the site for when there is no network. Each file's address names its build, and the page comes from
// the network while there is one, so a changed site shows at the next reload and builds never mix.

interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const scope = self as unknown as {
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
};
const folder = new URL(".", location.href).href;
const PREFIX = `goldpan ${folder} `;
const PAGE = `${folder}index.html`;

function on(type: string, listener: (event: WorkerEvent) => void): void {
  addEventListener(type, listener as EventListener);
}

async function store(): Promise<void> {
  const cache = await caches.open(PREFIX + GOLDPAN_VERSION);
  const files = GOLDPAN_FILES.map((file) => `${folder}${file}?v=${GOLDPAN_VERSION}`);
  await cache.addAll(files);
  // Made anew, as a browser shows no stored page that came through a redirect.
  const page = await fetch(PAGE, { cache: "no-cache" });
  if (!page.ok) throw new Error(PAGE);
  await cache.put(PAGE, new Response(await page.blob(), page));
  await scope.skipWaiting();
}

/** The build before stays, for the tabs that are still open on it. */
async function clearOld(): Promise<void> {
  const others = (await caches.keys()).filter(
    (name) => name.startsWith(PREFIX) && name !== PREFIX + GOLDPAN_VERSION,
  );
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await scope.clients.claim();
}

async function pageFor(request: Request): Promise<Response> {
  const response = await fetch(request.url, { cache: "no-cache", redirect: "manual" }).catch(() =>
    Response.error(),
  );
  const isDown = response.type === "error" || response.status >= 500;
  return (
    (isDown && (await caches.match(PAGE, { cacheName: PREFIX + GOLDPAN_VERSION }))) || response
  );
}

on("install", (event) => event.waitUntil(store()));
on("activate", (event) => event.waitUntil(clearOld()));
on("fetch", (event) => {
  const { request } = event;
  const { origin, pathname, searchParams } = new URL(request.url);
  if (request.mode === "navigate" && [folder, PAGE].includes(origin + pathname))
    event.respondWith(pageFor(request));
  else if (request.url.startsWith(folder) && searchParams.has("v"))
    event.respondWith(
      caches.match(request, { ignoreVary: true }).then((stored) => stored ?? fetch(request)),
    );
});

export {};
