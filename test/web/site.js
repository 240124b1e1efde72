// The built page in a browser, and what a visitor does there.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, before, test } from "node:test";
import { launchChromium } from "../support/browser.js";
import { Scratch } from "../support/command.js";
import { inProject } from "../support/paths.js";
import { serve } from "../support/server.js";

export const WORD_LIST = inProject("node_modules/word-list/words.txt");
export const sheet = (name) => inProject(`test/web/sheets/${name}`);
export const sample = (name) => inProject(`test/lists/samples/tricky/${name}`);

export const PRESENT = "Probably present";
export const ABSENT = "Certainly absent";
export const FRUIT = "printf 'apple\\npear\\n' | isobloom build -p 1e-6";

export const VIEWPORTS = {
  desktop: { width: 1366, height: 657 },
  phone: { width: 360, height: 640 },
};

const OWN_FILES = ["", "page.css", "main.js", "build-worker.js", "icon.svg", "words.ibf"];

// The page's own policy does not reach its worker. A header does.
const POLICY = /content="(default-src[^"]+)"/;
/** Each is started by the first test that needs it. */
const browsers = new Map();
let server;

before(async () => {
  const [, policy] = POLICY.exec(await readFile(inProject("web/index.html"), "utf8"));
  const headers = { "content-security-policy": policy };
  server = await serve(inProject("build/web"), { headers });
});

after(async () => {
  server.close();
  for (const browser of browsers.values()) await (await browser).close();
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
        assert.fail(`${selector} lacks ${hasText}: ${await element.allInnerTexts()}`);
      });
  };

  facts = async (selector) => {
    const cells = await this.page.locator(`${selector} :is(dt, dd)`).allTextContents();
    return Object.fromEntries(cells.flatMap((cell, i) => (i % 2 ? [[cells[i - 1], cell]] : [])));
  };

  rows = (selector) =>
    this.page.$$eval(`${selector} tr:has(td)`, (rows) =>
      rows.map((row) => Array.from(row.cells, (cell) => cell.textContent)),
    );

  isInWindow = (selector) =>
    this.page.$eval(selector, (element) => {
      const { top, bottom, height } = element.getBoundingClientRect();
      return height > 0 && top >= 0 && bottom <= innerHeight;
    });

  pick = (selector, name, bytes) =>
    this.page.setInputFiles(selector, { name, mimeType: "", buffer: Buffer.from(bytes) });

  /** Waits until a filter has loaded, or failed to. */
  loaded = () => this.page.waitForSelector("#load-progress", { state: "hidden" });

  openFilter = async (name, bytes) => {
    await this.pick("#filter-file", name, bytes);
    await this.loaded();
  };

  /** `files` has the bytes of each, by name. */
  drop = (selector, files) =>
    this.page.locator(selector).evaluate(
      (zone, files) => {
        const dataTransfer = new DataTransfer();
        for (const [name, bytes] of files) {
          dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
        }
        zone.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      },
      Object.entries(files).map(([name, bytes]) => [name, [...Buffer.from(bytes)]]),
    );

  /** Clicks a button of a list's table, and waits until the list was read that way. */
  chooseColumn = async (list, name) => {
    const picker = this.page.locator(`${list} .picker`);
    await picker.getByRole("button", { name, exact: true }).click();
    await picker.getByRole("button", { name, exact: true, pressed: true }).waitFor();
  };

  /** Sets a list's options. It does not open them: an error that names one must have. */
  setListOptions = (list, options) => this.enter(list, options, "data-option");

  /** Holds up all reading of files on the page's thread. Gives a function that lets it go on. */
  stallReading = async () => {
    const release = await this.page.evaluateHandle(() => {
      const { promise, resolve } = Promise.withResolvers();
      const { stream } = Blob.prototype;
      Blob.prototype.stream = function () {
        return stream.call(this).pipeThrough(new TransformStream({ start: () => promise }));
      };
      return resolve;
    });
    return () => release.evaluate((resolve) => resolve());
  };

  /** Fills in a form's fields, by name. */
  enter = async (form, fields, attribute = "name") => {
    for (const [name, value] of Object.entries(fields)) {
      const field = this.page.locator(`${form} [${attribute}=${name}]`);
      const isSelect = await field.evaluate((element) => element.tagName === "SELECT");
      if (typeof value === "boolean") await field.setChecked(value);
      else await (isSelect ? field.selectOption(value) : field.fill(value));
    }
  };

  answerFor = async (key) => {
    await this.page.fill("#key", key);
    await this.loaded();
    return this.text("#answer strong");
  };

  download = async (button) => {
    await this.page.waitForSelector(button);
    const [file] = await Promise.all([
      this.page.waitForEvent("download"),
      this.page.press(button, "Enter"),
    ]);
    return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
  };

  /** Builds the list that the page holds, and downloads the filter. */
  build = async () => {
    await this.page.press("#build-start", "Enter");
    await this.page.waitForSelector("#build-cancel", { state: "hidden" });
    assert.equal(await this.text("#build-problem"), "");
    return this.download("#built-save");
  };
}

/** The bytes that the command writes for a list. */
export function builtByCommand(sh, list, flags = "") {
  sh.write("list", list);
  sh.ok(`rm -f filter; isobloom build list ${flags} -o filter`);
  return sh.read("filter");
}

/**
 * Defines a test on a new page that shows `tool`. `body` gets a Visitor, and a Scratch for the
 * command. Any error, breach of the policy or request for more than the page's files fails it,
 * unless it matches `expected`. `prepare` is given the page before it is opened.
 */
export function testPage(name, tool, body, settings = {}) {
  const { timeout = 15_000, launch = launchChromium, expected, prepare, ...options } = settings;
  test(name, async (t) => {
    if (!browsers.has(launch)) browsers.set(launch, launch());
    const page = await (await browsers.get(launch)).newPage(options);
    const scratch = new Scratch(inProject("build"));
    t.after(() => page.close().finally(() => scratch.remove()));
    scratch.options.timeout = timeout;
    page.setDefaultTimeout(timeout);

    const faults = [];
    const allowed = OWN_FILES.map((file) => `GET ${server.url}/${file}`);
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (message) => {
      if (message.type() === "error") faults.push(`${message.text()} ${message.location().url}`);
    });
    page.on("request", (request) => {
      const line = `${request.method()} ${request.url().split("#")[0]}`;
      if (!allowed.includes(line)) faults.push(line);
    });
    await prepare?.(page);
    await page.goto(`${server.url}/#${tool}`);
    await body(new Visitor(page), scratch, t);
    assert.deepEqual(
      faults.filter((fault) => !expected?.test(fault)),
      [],
    );
  });
}

/** Defines the test at a desktop's size and at a phone's. */
export function testAtBothSizes(name, tool, body) {
  for (const [size, viewport] of Object.entries(VIEWPORTS)) {
    testPage(`${name}, on a ${size}`, tool, body, { viewport });
  }
}

/** The settings of a test that copies or pastes. */
export const WITH_CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
