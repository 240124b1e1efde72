// The manual's pages, and the examples in them. A page is named by its path in the project.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { inProject } from "./paths.js";

export const readPage = (page) => readFileSync(inProject(page), "utf8");

/** A page's fenced blocks in order, each as `{ language, text }`. */
export function codeBlocks(page) {
  const blocks = readPage(page).matchAll(/^```(\w+)\n(.*?)^```$/gms);
  return Array.from(blocks, ([, language, text]) => ({ language, text }));
}

/** The text of a page's blocks in one language. There must be some. */
export function examplesOf(page, language) {
  const blocks = codeBlocks(page).filter((block) => block.language === language);
  assert.ok(blocks.length > 0, `${page} has no ${language} example`);
  return blocks.map(({ text }) => text);
}

/** An example as a module, in which each `a; // b` asserts that a is b. There must be one. */
export function withAssertions(code) {
  const checked = code.replace(/^(.*); \/\/ (.*)$/gm, "assert.deepEqual($1, $2);");
  assert.notEqual(checked, code, "an example shows no result");
  return `import assert from "node:assert/strict";\n${checked}`;
}
