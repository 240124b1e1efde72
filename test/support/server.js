import { once } from "node:events";
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { pipeline } from "node:stream/promises";

const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".mjs": "text/javascript",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
};

/** Gives `{ port, url, close }`. */
export async function listen(handler) {
  const server = createServer(handler);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  function close() {
    server.close();
    server.closeAllConnections();
  }
  return { port, url: `http://127.0.0.1:${port}`, close };
}

/**
 * Serves a folder's files, each with `headers`. `routes` maps a path to a `(request, response)`
 * handler that answers in their place. Gives `{ url, requests, close }`: `url` has no final slash,
 * and `requests` lists the paths asked for so far.
 */
export async function serve(folder, { headers = {}, routes = {} } = {}) {
  const requests = [];
  const server = await listen(async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    requests.push(pathname);
    if (routes[pathname]) return routes[pathname](request, response);
    const path = join(folder, pathname.endsWith("/") ? `${pathname}index.html` : pathname);
    const file = await stat(path).catch(() => null);
    if (!file?.isFile()) return response.writeHead(404).end();
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, "content-length": file.size, ...headers });
    // A page may close in the middle of a download.
    await pipeline(createReadStream(path), response).catch(() => {});
  });
  return { ...server, requests };
}
