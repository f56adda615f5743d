// A file server as plain as any: no compression, and no header but the type and the length.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const types = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** Answers with the folder's file at a path. */
export async function sendFile(folder, path, response) {
  const file = join(folder, join("/", path.endsWith("/") ? `${path}index.html` : path));
  const bytes = await readFile(file).catch(() => undefined);
  if (!bytes) return response.writeHead(404).end();
  const type = types[extname(file)] ?? "application/octet-stream";
  response.writeHead(200, { "Content-Type": type, "Content-Length": bytes.length }).end(bytes);
}

/** Listens on this computer alone, and calls answer with each request's path, the response and the request. */
export async function listen(port, answer) {
  const server = createServer((request, response) => answer(request.url.split("?")[0], response, request));
  await once(server.listen(port, "127.0.0.1"), "listening");
  return server;
}
