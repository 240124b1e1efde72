// The files that other systems wrote, with their keys and answers.
import { readFileSync } from "node:fs";

export const readFixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));

const entries = JSON.parse(readFixture("manifest.json")).map((entry) => ({
  ...entry,
  bytes: readFixture(entry.file),
}));

export const FIXTURES = entries.filter((entry) => !entry.refuse);
export const REFUSED_FIXTURES = entries.filter((entry) => entry.refuse);

export const fixture = (name) => FIXTURES.find((entry) => entry.file.startsWith(name));

export const hasSignature = (format) =>
  ["isobloom", "meziantou", "libbloom", "parquet"].includes(format);

/** What the npm packages saved as JSON. Those that cannot be answered rightly have a `refuse`. */
export const JSON_FIXTURES = JSON.parse(readFixture("json.json"));
