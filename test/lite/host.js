import { listen } from "../support/server.js";

/** Answers as a plain static host does. `file` has a `length` and a `subarray`, as a Buffer has. */
export function sendRange(file, request, response, headers = {}) {
  const [, first, last] = /^bytes=(\d+)-(\d+)$/.exec(request.headers.range).map(Number);
  if (first >= file.length) return response.writeHead(416).end("<h1>Range not satisfiable</h1>");
  const part = file.subarray(first, last + 1);
  const range = `bytes ${first}-${first + part.length - 1}/${file.length}`;
  response.writeHead(206, { "content-range": range, "content-length": part.length, ...headers });
  return response.end(part);
}

/**
 * `files` maps a name to its bytes, or to a `(request, response)` handler, and can be changed
 * later. `requests` lists what was asked so far. The host stops when the test ends.
 */
export async function startHost(context, files) {
  const requests = [];
  const {
    port,
    url: origin,
    close,
  } = await listen((request, response) => {
    const { method, url, headers } = request;
    requests.push({ method, url, headers });
    response.setHeader("access-control-allow-origin", "*");
    const file = files[url.slice(1)];
    if (!file) return response.writeHead(404).end("<h1>Not found</h1>");
    if (typeof file === "function") return file(request, response);
    return headers.range ? sendRange(file, request, response) : response.end(file);
  });
  context.after(close);
  return { port, origin, files, requests };
}
