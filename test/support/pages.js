// Opening a page in a browser. The page, or its worker, posts its own report.
import { text } from "node:stream/consumers";
import { serve } from "./server.js";

export const pageOf = (script) =>
  `<!doctype html><meta charset="utf-8"><script type="module" src="${script}"></script>`;

/** A statement that posts what a promise comes to. */
export const posting = (promise) =>
  `${promise}.catch(String).then((body) => fetch("/report", { method: "POST", body }));`;

/**
 * Serves a folder and opens a page of it with `open(url)`, which gives something to `close`.
 * Gives the page's report, and the paths that it asked for on the way.
 */
export async function visit(open, folder, page, headers) {
  const routes = {};
  const reported = new Promise((resolve, reject) => {
    setTimeout(reject, 120_000, new Error(`${page} sent no report`)).unref();
    routes["/report"] = async (request, response) => {
      resolve(await text(request));
      response.end();
    };
  });
  const server = await serve(folder, { headers, routes });
  let tab;
  try {
    tab = await open(`${server.url}/${page}`);
    const report = await reported;
    const requests = server.requests.filter((path) => !/^\/(report|favicon.ico)$/.test(path));
    return { report, requests };
  } finally {
    await tab?.close();
    server.close();
  }
}

/** The `open` of a Playwright browser. */
export const tabsOf = (browser) => async (url) => {
  const page = await browser.newPage();
  await page.goto(url, { waitUntil: "commit" });
  return page;
};
