// Other systems' files, hex, and files that are not filters.
import assert from "node:assert/strict";
import { RELEASE, SANITIZED, testCommand } from "../support/command.js";
import { FIXTURES, REFUSED_FIXTURES } from "../support/fixtures.js";

const copy = (file) => `cp $PROJECT/test/fixtures/${file} f; chmod u+w f`;
const fitsALine = (key) => key !== "" && key === key.trim() && !/[\0\r\n]/.test(key);

testCommand(
  "check gives each producer's answers, and convert gives back its file",
  ({ ok, run, read }) => {
    for (const { file, format, keyType, probes, answers } of FIXTURES) {
      const flags = `--from ${format} --key-type ${keyType}`;
      const hits = probes.filter((key, i) => answers[i] === "1" && fitsALine(key));
      const result = run(
        `${copy(file)}; isobloom check f ${flags} --as-written`,
        probes.filter(fitsALine).join("\n"),
      );
      const stdout = hits.map((key) => `${key}\n`).join("");
      assert.deepEqual(result, { status: 0, stdout, stderr: "" }, file);

      ok(`isobloom convert f ${flags} --hex -o - | isobloom convert - --to ${format} -o back`);
      const original = read("f");
      if (format === "libbloom") original.fill(0, 67, 75); // its writer's heap pointer
      assert.ok(read("back").equals(original), file);
    }
  },
  SANITIZED,
);

testCommand(
  "add keeps every format, as binary or as hex",
  ({ ok }) => {
    for (const { file, format, keyType, added, removed = [] } of FIXTURES) {
      const flags = `--from ${format} --key-type ${keyType}`;
      ok(`${copy(file)}; isobloom convert f ${flags} --to ${format} --hex -o f.hex`);
      ok(`isobloom add f ${flags} <<<1234; isobloom add f.hex ${flags} <<<1234`);
      const keys = ["1234", ...added.filter((key) => fitsALine(key) && !removed.includes(key))];
      assert.equal(
        ok(`isobloom check f ${flags} --as-written`, keys.join("\n")),
        `${keys.join("\n")}\n`,
        file,
      );
      assert.equal(ok("cat f.hex"), `${ok("od -An -v -tx1 f").replace(/\s/g, "")}\n`, file);
    }
  },
  RELEASE,
);

testCommand("add keeps the data that is attached to a DCSO file", ({ ok, read }) => {
  ok(`${copy("dcso-attached.bloom")}; isobloom add f --from dcso`, "new");
  assert.ok(read("f").toString().endsWith('{"source":"café"}\n'));
  ok("isobloom check f --from dcso -k new");
});

testCommand("a file with a signature needs no --from", ({ ok, run, info }) => {
  ok(`${copy("libbloom-string.bloom")}; isobloom info f`);
  assert.match(ok("isobloom info f"), /^Format +libbloom\n.*Key type +unknown\n/s);
  assert.deepEqual([info("f").keyType, info("f").added], [null, null]);
  assert.equal(run("isobloom add -q f --key-type text", "new").status, 0);
  assert.equal(ok("isobloom check f --key-type text", "new"), "new\n");
});

testCommand("keys need --key-type where the file stores none", ({ ok, refused }) => {
  ok("seq 100 | isobloom build --key-type integer --to parquet -o ids; cp ids before");
  ok("isobloom convert ids -o ids.ibf; isobloom merge ids ids.ibf -o both; isobloom info both");
  for (const file of ["ids", "ids.ibf"]) {
    for (const words of ["check", "check -qv", "check --raw", "check -k 42", "add", "add -q"]) {
      refused(`isobloom ${words} ${file}`, /--key-type/, "42\n");
    }
    refused(`isobloom check ${file} </dev/null`, /--key-type/);
    assert.equal(ok(`isobloom check ${file} --key-type integer`, "42\n"), "42\n");
  }
  ok("cmp ids before; isobloom convert ids --key-type text -o text");
  refused("isobloom merge text ids -o text", /unknown.*--key-type/);
});

testCommand("--to takes the format's kind, scheme and sizing", ({ ok, run, info }) => {
  for (const [format, kind, scheme] of [
    ["guava", "classic", "guava"],
    ["libbloom", "classic", "libbloom"],
    ["spark", "classic", "spark-v2"],
    ["dcso", "classic", "dcso"],
    ["parquet", "blocked", "parquet"],
  ]) {
    assert.doesNotMatch(run(`seq 1000 | isobloom build --to ${format} -o f`).stderr, /warning/);
    const shown = info(`f --from ${format}`);
    assert.deepEqual([shown.kind, shown.scheme], [kind, scheme]);
    assert.equal(ok(`seq 1000 | isobloom check -c f --from ${format} --key-type text`), "1000\n");
  }
  assert.equal(Math.log2(info("f").byteLength) % 1, 0);
  const { status, stderr } = run("seq 1000 | isobloom build --to parquet --sizing optimal -o f");
  assert.equal(status, 0);
  assert.match(stderr, /warning: .*Arrow.*--sizing/);
});

testCommand("raw is hex only with --hex", ({ ok, read, refused }) => {
  const raw = "--from raw --scheme murmur3 --bits 58 --hashes 3";
  ok("isobloom build --scheme murmur3 --bits 58 --hashes 3 --to raw --hex -o f", "ant");
  ok(`isobloom add f ${raw} --hex --key-type text`, "bee");
  assert.equal(read("f").toString(), "0221000000111000\n");
  refused(`isobloom info f ${raw}`, /f: .*hex: give --hex/);
  assert.match(
    ok("isobloom info - --from raw --scheme xxh128 --bits 16 --hashes 1", "11"),
    /set +6 /,
  );
  refused("isobloom info f --from raw", /--from raw needs --scheme, --bits and --hashes/);
  refused("isobloom info f --bits 58", /only with --from raw/);
});

testCommand("hex is recognised as people paste it", ({ ok, read }) => {
  ok("seq 99 | isobloom build -o f");
  const hex = read("f").toString("hex");
  const wrapped = hex.toUpperCase().replace(/.{20}/g, "$&\r\n");
  for (const text of [`0x${hex}`, `  \\x${hex}\n`, `\ufeff${wrapped}`, " ".repeat(70) + hex]) {
    ok("isobloom convert - -o - | cmp - f", text);
  }
});

testCommand("hex that was saved as UTF-16 is refused with the cause", ({ ok, refused }) => {
  ok("seq 99 | isobloom build --hex -o f");
  const raw = "--from raw --scheme xxh128 --bits 16 --hashes 1";
  for (const name of ["UTF-16LE", "UTF-16BE"]) {
    ok(`printf '\ufeff' | cat - f | iconv -f UTF-8 -t ${name} >saved`);
    for (const flags of ["", "--from jennifer", "--from guava", `${raw} --hex`]) {
      refused(`isobloom info saved ${flags}`, new RegExp(`${name} text.*hex, save it as UTF-8`));
    }
    ok(`head -c 2 saved | isobloom info - ${raw}`);
  }
  const jennifer =
    "printf '\\xff\\xfe\\0\\0\\0\\0\\0\\1' >big; truncate -s $((0xfffe0000 / 8 + 8)) big";
  refused(`${jennifer}; isobloom info big --from jennifer --max-bytes 1`, /big: .* too large/);
});

testCommand(
  "a file that is damaged, or not a filter, is refused with the cause",
  ({ ok, read, refused }) => {
    ok("seq 999 | tee list | isobloom build -o good");
    const good = read("good");
    for (const [bytes, message] of [
      ["", /empty/],
      [good.subarray(0, 500), /truncated/],
      [Buffer.concat([good, good]), /too long/],
      [Buffer.from(good).fill(0, 100, 200), /checksum/],
      ["PK\x03\x04", /zip/],
      ["<!DOCTYPE html><title>404</title>", /HTML/],
    ]) {
      refused("isobloom check - -k 1", message, bytes);
      refused("cat >bad; isobloom add bad list", message, bytes);
      assert.ok(read("bad").equals(Buffer.from(bytes)));
    }
    ok("isobloom convert good --hex -o good.hex; echo ant >words");
    for (const swapped of ["check list good", "add words good", "remove list words good.hex"]) {
      refused(`isobloom ${swapped}`, /good.*: this is a filter.*comes before its lists/);
    }
    refused(
      `${copy("libbloom-string.bloom")}; isobloom info f --from guava`,
      /^(?!.*(damaged|--hashes))/,
    );
    refused("isobloom info .", /Is a directory/);
    refused("isobloom info good --max-bytes 1e3", /good: .*--max-bytes is 1000/);
    refused("isobloom info good --key-type integer", /--key-type is integer.*text/);
    refused(`${copy("guava-string.bin")}; isobloom info f`, /Guava.*--from guava/);
    refused(`${copy("duckdb-whole.parquet")}; isobloom info f`, /Parquet/);
    for (const { file, refuse } of REFUSED_FIXTURES) {
      refused(`${copy(file)}; isobloom info f`, new RegExp(refuse));
    }
  },
  SANITIZED,
);

testCommand(
  "a Parquet filter that other bytes follow is not changed in place",
  ({ ok, refused }) => {
    ok("seq 9 >list; isobloom build list --to parquet -o alone; (cat alone; printf x) >followed");
    ok("isobloom convert alone --to parquet --hex -o - | fold -w 8 >alone.hex");
    ok("(cat alone.hex; echo 00) >followed.hex");
    for (const end of ["", ".hex"]) {
      ok(`cp followed${end} f; isobloom check f --from parquet --key-type text -k 1`);
      for (const words of ["add f list", "merge f alone -o f", "convert - -o f <f"]) {
        refused(
          `isobloom ${words} --from parquet --key-type text`,
          /(f|input): more bytes follow the filter/,
        );
        ok(`cmp f followed${end}`);
      }
      ok(`echo new | isobloom add alone${end} --from parquet --key-type text`);
      ok(`isobloom check alone${end} --key-type text -k new`);
    }
  },
);

testCommand("--raw is refused, and not advised, where text is hashed as UTF-16", (shell) => {
  const build = "isobloom build --scheme meziantou-xxh128 -n 10 -o f";
  for (const script of [build, "isobloom add f", "isobloom check f", "isobloom check f -k abcd"]) {
    assert.doesNotMatch(shell.run(script, "abcd \n").stderr, /--raw/, script);
    shell.refused(`${script} --raw`, /UTF-16.*--raw/, "abcd\n");
  }
  shell.ok(`${build} --key-type bytes --raw; isobloom check f --raw -k abcd`, "abcd\n");
});
