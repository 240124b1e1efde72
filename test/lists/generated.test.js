// Generated tables, read beside csv-parse.
import assert from "node:assert/strict";
import { isUtf8 } from "node:buffer";
import { parse } from "csv-parse/sync";
import { range } from "../support/helpers.js";
import { Random } from "../support/random.js";
import { badLine, testReaders } from "./support.js";

const WORDS = ["a", "Jo", "x@example.com", "é", "漢字", "😀", "12345678901234567890", " "];
const AWKWARD = [",", ";", "\t", "|", '"', '""', "\n", "\r\n", "\r", "#"];

function generate(random) {
  const delimiter = random.pick([",", ";", "\t", "|"]);
  const end = random.pick(["\n", "\r\n"]);
  const width = 2 + random.below(6);
  const rarity = random.pick([3, 30, 300]);
  const quotesAll = random.below(4) === 0;
  const piece = () => random.pick(random.below(rarity) ? WORDS : AWKWARD);
  // Rule 7 refuses a cell of both tabs and line ends.
  const allowed = (cell) =>
    delimiter === "\t" && /[\r\n]/.test(cell) ? cell.replaceAll("\t", "") : cell;
  const write = (cell) =>
    quotesAll || cell.includes(delimiter) || /["\r\n]/.test(cell)
      ? `"${cell.replaceAll('"', '""')}"`
      : cell;
  const header = range(width, (at) => `name ${at}`);
  const rows = range(random.below(random.pick([10, 700])), () =>
    header.map(() => allowed(range(random.below(4), piece).join(""))),
  );
  const text = [header, ...rows].map((row) => row.map(write).join(delimiter)).join(end);
  return { text: text + random.pick(["", end]), delimiter, end, index: random.below(width) };
}

testReaders("keys, rows and line numbers agree with csv-parse, in any chunks", async (read) => {
  for (let seed = 0; seed < 40; seed++) {
    const random = new Random(seed);
    const { text, delimiter, end, index } = generate(random);
    const bytes = Buffer.from(text);
    let start = 0;
    let line = 1;
    const parsed = parse(bytes, { delimiter, record_delimiter: end, info: true }).map((row) => {
      const written = bytes.toString("utf8", start, row.info.bytes);
      const expected = {
        line,
        key: row.record[index].trim() || null,
        text: written.endsWith(end) ? written.slice(0, -end.length) : written,
      };
      start = row.info.bytes;
      line += written.split(/\r\n|\r|\n/).length - 1;
      return row.record.some((cell) => cell.trim()) ? [expected] : [];
    });
    const sizes = [1 + random.below(bytes.length < 2000 ? 3 : 60), 200 + random.below(9000)];
    const byName = await read(bytes, { column: `name ${index}` }, sizes);
    assert.deepEqual(byName.rows, parsed.flat().slice(1), `seed ${seed}`);
    const byNumber = await read(bytes, { field: index + 1, delimiter }, []);
    assert.deepEqual(byNumber.rows, parsed.flat(), `seed ${seed}`);
  }
});

// The bytes at which the rules of UTF-8 change.
const EDGES = [0x41, 0x80, 0x8f, 0x90, 0x9f, 0xa0, 0xbf];
const LEADS = [0, 0x80, 0xc1, 0xc2, 0xdf, 0xe0, 0xe1, 0xed, 0xef, 0xf0, 0xf3, 0xf4, 0xf5, 0xff];

testReaders("a long list is validated as Node validates it", async (read) => {
  const random = new Random(1);
  const before = "é-and-some-more\n".repeat(20);
  for (const lead of LEADS) {
    for (const second of EDGES) {
      for (const rest of [[], [0x80], [0xbf, 0x80]]) {
        const line = Buffer.of(...Buffer.alloc(1 + random.below(16), "x"), lead, second, ...rest);
        const list = Buffer.concat([Buffer.from(before), line, Buffer.from(`\n${before}`)]);
        const reading = read(list, {}, []);
        if (lead !== 0 && isUtf8(line))
          assert.equal((await reading).keys[20], line.toString().trim());
        else await assert.rejects(reading, badLine(21, /(UTF-8|NUL)/));
      }
    }
  }
});
