// Prints the make targets that the given test files need, going by what they import and mention.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** @param {string[]} names */
const programs = (...names) => names.map((name) => `.tools/bin/${name}`);
/** @param {string[]} targets */
const withAllBuilds = (...targets) => (process.env.ALL_BUILDS ? targets : []);

/**
 * What a helper needs, whichever test imports it.
 * @type {Record<string, string[]>}
 */
const HELPERS = {
  "test/support/backends.js": ["test-programs", ...withAllBuilds("sanitized")],
  "test/support/browser.js": programs("chromium"),
  "test/support/command.js": ["all", ...withAllBuilds("sanitized", "npm-command")],
  "test/support/project.js": ["all", "current-dist"],
  "test/support/redis.js": programs("redis-server"),
  "test/support/scenario.js": ["all"],
  "test/support/xxh3.js": ["test-programs"],
  "test/web/site.js": ["web-setup"],
};

/**
 * What a test needs if its own text matches.
 * @type {[RegExp, string[]][]}
 */
const MENTIONS = [
  [/\bbuild\/|\bCHECKED_BUILD\b/, ["test-programs", ...withAllBuilds("sanitized")]],
  [/\bNODE\b[^;]*command\.js|\bbuild\/node\b|\bbin\.cjs\b/, ["npm-command"]],
  [/\bbuild\/thread\b|-fsanitize=/, withAllBuilds("thread-sanitized")],
  [/\bpkg-config\b/, ["shared-library", ...programs("pkg-config", "c++")]],
  [/\bbuildWithCMake\(scratch|-DCMAKE_/, programs("cmake")],
  [/\bNATIVE_DRIVER=/, ["test-programs", "dist-library"]],
  [/\bpython3\b/, programs("python3")],
  [/\bclang \$/, programs("clang")],
  [/\bwineserver\b/, programs("wine", "zig", "x86_64-w64-mingw32-gcc")],
  [/\blaunchFirefox\b/, programs("firefox-esr")],
  [/\bstrace\b|\binjecting\b/, programs("strace")],
  [/\bonTerminal\b/, programs("script")],
  [/\bgroff\b/, programs("groff")],
  [/\bjq\b/, programs("jq")],
  [/\bCaseFolding\b/, [".tools/unicode/CaseFolding.txt"]],
];

const targets = new Set(["node_modules/.package-lock.json"]);
// The loop also visits the files that it adds.
const files = new Set(process.argv.slice(2).map((file) => join(file)));
for (const file of files) {
  const text = readFileSync(file, "utf8");
  const needs = file.startsWith("test/support/")
    ? []
    : MENTIONS.flatMap(([pattern, needed]) => (pattern.test(text) ? needed : []));
  if (/"isobloom["/]|js\/(src|dist)\/|\blinkPackage\(|\bwithAssertions\(/.test(text)) {
    needs.push("dist-library");
  }
  for (const target of [...needs, ...(HELPERS[file] ?? [])]) targets.add(target);
  for (const [, path] of text.matchAll(/^(?:import|export|\}) [^"\n]*"(\.[^"]*\.js)";$/gm)) {
    const imported = join(dirname(file), path);
    if (imported.startsWith("test/")) files.add(imported);
  }
}
console.log([...targets].join(" "));
