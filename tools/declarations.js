// Makes the package's type declarations. tsc declares all that the source exports, internals too,
// so each entry keeps only its own names and the types that they lead to.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** @typedef {{ file: string, name: string, isType: boolean, text: string }} Declaration */

const COMMENT = /\/\*\*[\s\S]*?\*\//g;
/** As tsc prints it: maybe a comment, a line that starts at the margin, and the rest of a block. */
const DECLARATION =
  /^(?:\/\*\*(?:(?!\*\/)[\s\S])*\*\/\n)?export (type|declare \w+) (\w+).*\n(?:[ }].*\n)*/gm;

/**
 * tsc leaves out what a typedef's comment says of it, or copies the raw tag.
 * @param {string} text a type's declaration
 * @param {string} name
 * @param {string} file
 */
function described(text, name, file) {
  const source = readFileSync(join("js/src", file.replace(/d\.ts$/, "js")), "utf8");
  const tag = new RegExp(`@typedef [^@]*\\} ${name}\\s`);
  const comment = source.match(COMMENT)?.find((candidate) => tag.test(candidate)) ?? "";
  const description = comment.slice(0, comment.indexOf("* @"));
  const head = /\w/.test(description) ? `${description}*/\n` : "";
  return head + text.slice(text.indexOf("export type"));
}

/** @returns {Declaration[]} */
function declareSource() {
  const folder = mkdtempSync(join(tmpdir(), "isobloom-"));
  try {
    const flags = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly", "--noCheck"];
    execFileSync("tsc", [...flags, "--rootDir", ".", "--outDir", folder], { stdio: "inherit" });
    const source = join(folder, "js/src");
    return readdirSync(source, { recursive: true, encoding: "utf8" })
      .filter((file) => file.endsWith(".d.ts"))
      .flatMap((file) =>
        [...readFileSync(join(source, file), "utf8").matchAll(DECLARATION)].map(
          ([text, keyword, name]) => ({
            file,
            name,
            isType: keyword === "type",
            text: (keyword === "type" ? described(text, name, file) : text).replace(
              /import\("\.[^"]*"\)\./g,
              "",
            ),
          }),
        ),
      );
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/**
 * The declarations of some names, and of the types that they use, directly or not.
 * @param {string[]} names
 * @param {Declaration[]} all
 * @param {Set<string>} imported names that are declared elsewhere
 */
function gather(names, all, imported) {
  const wanted = new Set(names);
  /** @type {Declaration[]} */
  const found = [];
  for (const name of wanted) {
    if (imported.has(name)) continue;
    const [declaration, another] = all.filter((candidate) => candidate.name === name);
    if (!declaration || another) throw new Error(`the public name ${name} needs one declaration`);
    if (!declaration.isType && !names.includes(name)) {
      throw new Error(`a public declaration uses the internal ${name}`);
    }
    found.push(declaration);
    for (const [word] of declaration.text.replace(COMMENT, "").matchAll(/\b[A-Z]\w*/g)) {
      if (all.some((candidate) => candidate.name === word)) wanted.add(word);
    }
  }
  return { found, imports: [...wanted].filter((name) => imported.has(name)) };
}

/**
 * The text of each entry's .d.cts file.
 * @param {Record<string, string[]>} entries the names that each exports
 * @returns {Record<string, string>}
 */
export function declarationsOf({ index, ...others }) {
  const all = declareSource();
  /** @param {Declaration[]} declarations */
  const print = (declarations) => declarations.map(({ text }) => text).join("");
  const main = gather(index, all, new Set()).found;
  const shared = new Set(main.map(({ name }) => name));
  return Object.fromEntries([
    // With this, Symbol.dispose needs no setting of the user's.
    ["index", `/// <reference lib="esnext.disposable" />\n${print(main)}`],
    ...Object.entries(others).map(([entry, names]) => {
      // What the entry's own file declares hides an internal of the same name.
      const own = all.filter(({ file }) => file === `${entry}.d.ts`);
      const rest = all.filter(({ name }) => !own.some((mine) => mine.name === name));
      const { found, imports } = gather(names, [...own, ...rest], shared);
      return [entry, `import type { ${imports.join(", ")} } from "./index.cjs";\n${print(found)}`];
    }),
  ]);
}
