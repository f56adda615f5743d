// Keeps one whole version of the site. A newer one waits until a page that is starting asks for it.
import { type PrecacheEntry, precacheAndRoute } from "workbox-precaching";
import { Files } from "../files";

declare const self: ServiceWorkerGlobalScope;
/** The build fills these in: the small files, and among them this version's copy of index.html. */
declare const SMALL_FILES: PrecacheEntry[];
declare const PAGE: string;

const root = new URL(self.registration.scope);
const files = new Files(root);

precacheAndRoute(SMALL_FILES, {
  urlManipulation: ({ url }) =>
    url.pathname.replace(/index\.html$/, "") === root.pathname ? [new URL(PAGE, root)] : [],
});

self.addEventListener("install", (event) => event.waitUntil(files.keepAll()));
self.addEventListener("activate", (event) =>
  event.waitUntil(Promise.all([files.dropOtherVersions(), self.clients.claim()])),
);
self.addEventListener("message", () => self.skipWaiting());
