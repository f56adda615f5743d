// Keeps the bots' editor, with its Python, from the first time that Python is used.
import { type PrecacheEntry, precacheAndRoute } from "workbox-precaching";

declare const self: ServiceWorkerGlobalScope;
/** The build fills this in. */
declare const BOT_FILES: PrecacheEntry[];

precacheAndRoute(BOT_FILES);
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
