// Writes the manual as web pages, into the folder that its argument names, for the page to link to.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Marked } from "marked";
import { anchorOf } from "./anchor.js";

/**
 * The README becomes the index, beside the pages of docs/.
 * @param {string} href
 */
const addressOf = (href) =>
  href
    .replace(/^docs\//, "")
    .replace("../README.md", "index.md")
    .replace(/^([\w-]+)\.md/, "$1.html");

const markdown = new Marked({
  walkTokens(token) {
    if (token.type === "link" || token.type === "image") token.href = addressOf(token.href);
  },
  renderer: {
    heading({ depth, text, tokens }) {
      return `<h${depth} id="${anchorOf(text)}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
    },
    link({ href, tokens }) {
      // The source files that the manual points to are not on the site.
      return /^(https?:|#|[\w-]+\.html)/.test(href) ? false : this.parser.parseInline(tokens);
    },
  },
});

const frame = readFileSync("web/manual.html", "utf8");
const folder = process.argv[2];

/**
 * @param {string} source
 * @param {string} name
 */
function writePage(source, name) {
  const body = markdown.parse(readFileSync(source, "utf8"), { async: false });
  const title = /<h1.*?>(.*)<\/h1>/.exec(body)?.[1].replace(/<.*?>/g, "");
  const page = frame.replace(
    "<title>",
    () => `<title>${name === "index.html" ? "Manual" : title} · `,
  );
  writeFileSync(
    join(folder, name),
    page.replace("<main>", () => `<main>${body}`),
  );
}

mkdirSync(folder, { recursive: true });
writePage("README.md", "index.html");
for (const name of readdirSync("docs")) {
  if (name.endsWith(".md")) writePage(join("docs", name), addressOf(name));
  else copyFileSync(join("docs", name), join(folder, name));
}
