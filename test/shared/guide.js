// A folder with the files of docs/service.md. Inside the package, "isobloom" resolves.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { examplesOf, withAssertions } from "../support/manual.js";
import { inProject } from "../support/paths.js";

export function guideFolder(t, more = {}) {
  mkdirSync(inProject("build"), { recursive: true });
  const folder = mkdtempSync(join(inProject("build"), "service-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const files = examplesOf("docs/service.md", "js").map((code) => [
    code.match(/^\/\/ (.*)/)[1],
    code.includes("; // ") ? withAssertions(code) : code,
  ]);
  for (const [name, code] of [...files, ...Object.entries(more)]) {
    writeFileSync(join(folder, name), code);
  }
  return folder;
}
