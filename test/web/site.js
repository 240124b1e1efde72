// The built page in Chromium, and what a visitor does there.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, before, test } from "node:test";
import { launchChromium, serve } from "../support/browser.js";
import { inProject, Scratch } from "../support/command.js";

export const WORD_LIST = inProject("node_modules/word-list/words.txt");
const OWN_FILES = ["", "page.css", "main.js", "build-worker.js", "icon.svg", "words.ibf"];

// The page's own policy does not reach its worker. A header does.
const POLICY = /content="(default-src[^"]+)"/;
let browser;
let server;

before(async () => {
  const [, policy] = POLICY.exec(await readFile(inProject("web/index.html"), "utf8"));
  const headers = { "content-security-policy": policy };
  [browser, server] = await Promise.all([
    launchChromium(),
    serve(inProject("build/web"), { headers }),
  ]);
});

after(async () => {
  await browser.close();
  server.close();
});

class Visitor {
  constructor(page) {
    this.page = page;
  }

  text = (selector) => this.page.locator(selector).textContent();

  /** Waits until an element shows this string or pattern. */
  sees = async (selector, hasText) => {
    const element = this.page.locator(selector);
    await element
      .filter({ hasText })
      .waitFor()
      .catch(async () => {
        assert.fail(`${selector} lacks ${hasText}: ${await element.allTextContents()}`);
      });
  };

  facts = async (selector) => {
    const cells = await this.page.locator(`${selector} :is(dt, dd)`).allTextContents();
    return Object.fromEntries(cells.flatMap((cell, i) => (i % 2 ? [[cells[i - 1], cell]] : [])));
  };

  pick = (selector, name, bytes) =>
    this.page.setInputFiles(selector, { name, mimeType: "", buffer: Buffer.from(bytes) });

  openFilter = (name, bytes) => this.pick("#filter-file", name, bytes);

  drop = (selector, name, bytes) =>
    this.page.locator(selector).evaluate(
      (zone, [name, bytes]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
        zone.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      },
      [name, [...Buffer.from(bytes)]],
    );

  /** Fills in a form's fields, by name. */
  enter = async (form, fields) => {
    for (const [name, value] of Object.entries(fields)) {
      const field = this.page.locator(`${form} [name=${name}]`);
      const isSelect = await field.evaluate((element) => element.tagName === "SELECT");
      await (isSelect ? field.selectOption(value) : field.fill(value));
    }
  };

  answerFor = async (key) => {
    await this.page.fill("#key", key);
    return this.text("#answer strong");
  };

  download = async (button) => {
    const [file] = await Promise.all([
      this.page.waitForEvent("download"),
      this.page.press(button, "Enter"),
    ]);
    return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
  };

  /** Builds the list that the page holds, and downloads the filter. */
  build = async () => {
    await this.page.press("#build-start", "Enter");
    await this.sees("#build-status", "Built from");
    return this.download("#built-save");
  };
}

/**
 * Defines a test on a new page that shows `tool`. `body` gets a Visitor, and a Scratch for the
 * command. Any error, breach of the policy or request for more than the page's files fails it.
 */
export function testPage(name, tool, body, { timeout = 30_000, ...options } = {}) {
  test(name, async (t) => {
    const permissions = ["clipboard-read", "clipboard-write"];
    const page = await browser.newPage({ permissions, ...options });
    const scratch = new Scratch(inProject("build"));
    t.after(() => page.close().finally(() => scratch.remove()));
    scratch.options.timeout = timeout;
    page.setDefaultTimeout(timeout);

    const faults = [];
    const allowed = OWN_FILES.map((file) => `GET ${server.url}/${file}`);
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => {
      const line = `${request.method()} ${request.url()}`;
      if (!allowed.includes(line)) faults.push(line);
    });
    await page.goto(`${server.url}/#${tool}`);
    await body(new Visitor(page), scratch, t);
    assert.deepEqual(faults, []);
  });
}
