// A real Chromium, and a server on loopback for the pages that it opens.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { chromium } from "playwright-core";

const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".mjs": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

const OFFLINE = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-quic",
  "--disable-sync",
  "--no-first-run",
  // Some of its services look up their hosts whatever the flags above say.
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
];

/** Starts the chromium on PATH, headless and with a new profile. Gives a Playwright `Browser`. */
export function launchChromium({ args = [] } = {}) {
  const path = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath: path, args: ["--disable-gpu", ...OFFLINE, ...args] });
}

/**
 * Serves a folder's files, each with `headers`. `routes` maps a path to a `(request, response)`
 * handler that answers in their place. Gives `{ url, requests, close }`: `url` has no final slash,
 * and `requests` lists the paths asked for so far.
 */
export async function serve(folder, { headers = {}, routes = {} } = {}) {
  const requests = [];
  const server = createServer(async (request, response) => {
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
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    requests,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
