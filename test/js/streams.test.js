import assert from "node:assert/strict";
import { getEventListeners, once } from "node:events";
import { PassThrough, Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { describe, test } from "node:test";
import { Filter } from "isobloom";
import { assertSameBytes, fault, filled, range, sum, utf8, wrongType } from "../support/helpers.js";
import { chunksOf, dumpAround, sourceOf } from "../support/streams.js";

const KEYS = range(30_000, (i) => `key ${i}`);
const OPTIONS = { capacity: 300_000 };
const LIST = utf8(KEYS.join("\n"));
const FILE = filled(Filter, OPTIONS, KEYS).dump();

/** The two calls that take a source. Each makes the filter in FILE from its `input`. */
const READERS = {
  loadStream: {
    input: FILE,
    refusal: "NOT_A_FILTER",
    read: (source, options) => Filter.loadStream(source, options),
  },
  addStream: {
    input: LIST,
    refusal: "BAD_LINE",
    async read(source, options) {
      const filter = new Filter(OPTIONS);
      assert.equal(await filter.addStream(source, options), KEYS.length);
      return filter;
    },
  },
};

async function* reusingOneBuffer(bytes) {
  const reused = new Uint8Array(5000);
  for (const chunk of chunksOf(bytes, reused.length)) {
    reused.set(chunk);
    yield reused.subarray(0, chunk.length);
  }
}

/** A stream that gives one chunk and then stalls. */
function stalling(chunk) {
  const cancelled = [];
  const start = (controller) => controller.enqueue(chunk);
  return {
    stream: new ReadableStream({ start, cancel: (reason) => cancelled.push(reason) }),
    cancelled,
  };
}

/** Whether timers ran during `run`, which is given a function that takes 20 ms. */
async function letsTimersIn(run) {
  let fired = false;
  const dawdle = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
  setTimeout(() => {
    fired = true;
  });
  await run(dawdle);
  return fired;
}

const is = (expected) => (error) => error === expected;

for (const [name, { input, refusal, read }] of Object.entries(READERS)) {
  describe(name, () => {
    test("takes a Response, a Blob, a ReadableStream or an async iterable", async () => {
      for (const source of [
        new Response(input, { headers: { "Content-Length": "5" } }),
        new Blob([input]),
        new Blob([input]).stream(),
        Readable.from(chunksOf(Buffer.from(input), 70_000)),
        sourceOf([new Uint8Array(), input.slice().buffer, new Uint8Array()]),
        reusingOneBuffer(input),
      ]) {
        assertSameBytes((await read(source)).dump(), FILE);
      }
    });

    test("refuses any other source, and chunks that are not bytes", async () => {
      for (const source of [input, "text", [input], null, {}, Promise.resolve(new Blob())]) {
        await assert.rejects(read(source), wrongType(/source/));
      }
      await assert.rejects(read(sourceOf(["text"])), wrongType(/chunk/));
    });

    test("refuses a Response that is not ok, with its status", async () => {
      await assert.rejects(read(new Response(input, { status: 503 })), fault(refusal, /503/));
      await assert.rejects(read(new Response(null, { status: 304 })), fault(refusal, /304/));
    });

    test("passes on an error of the source or of onProgress as it is", async () => {
      const failure = new RangeError("the disk is gone");
      async function* failing() {
        yield input.subarray(0, 100);
        throw failure;
      }
      await assert.rejects(read(failing()), is(failure));
      const { stream, cancelled } = stalling(input);
      await assert.rejects(read(stream, { onProgress: () => assert.fail(failure) }), is(failure));
      assert.deepEqual(cancelled, [failure]);
    });

    test("reports progress, with a total from the header or a Blob", async () => {
      for (const [source, total] of [
        [new Blob([input]), input.length],
        [
          new Response(input, { headers: { "Content-Length": input.length } }),
          input === FILE ? FILE.length : null,
        ],
      ]) {
        const reports = [];
        await read(source, { onProgress: (...report) => reports.push(report) });
        assert.ok(
          reports.length > 2 && reports.every(([done], at) => done > (reports[at - 1]?.[0] ?? 0)),
        );
        assert.deepEqual(reports.at(-1), [input.length, total]);
      }
    });

    test("aborts before it starts, inside a chunk, and while the source stalls", async () => {
      const reason = new Error("enough");
      await assert.rejects(
        read(sourceOf([input]), { signal: AbortSignal.abort(reason) }),
        is(reason),
      );
      for (const [chunk, schedule] of [
        [input, (abort) => abort()],
        [input.subarray(0, 100), (abort) => setTimeout(abort, 30)],
      ]) {
        const controller = new AbortController();
        const { stream, cancelled } = stalling(chunk);
        let reports = 0;
        const onProgress = () => reports++ || schedule(() => controller.abort(reason));
        await assert.rejects(read(stream, { signal: controller.signal, onProgress }), is(reason));
        assert.deepEqual([reports, cancelled], [1, [reason]]);
      }
    });

    test("leaves no listener on its signal", async () => {
      const { signal } = new AbortController();
      await read(reusingOneBuffer(input), { signal });
      await new Promise(setImmediate);
      assert.deepEqual(getEventListeners(signal, "abort"), []);
    });

    test("closes a Node stream that it gives up on", async () => {
      const stream = new Readable({ read() {} });
      stream.push(Buffer.alloc(100, 0xff).fill("\n", 99));
      await assert.rejects(read(stream), fault(refusal));
      assert.equal(stream.destroyed, true);
    });

    test("refuses a Node stream that was read, even in part", async () => {
      const [whole, part] = range(2, () => Readable.from(chunksOf(input, 999)));
      await buffer(whole);
      await once(part, "readable");
      part.read();
      for (const stream of [whole, part]) {
        await assert.rejects(read(stream), wrongType(/already read/));
      }
    });

    test("refuses a web stream that was read, wholly or in part", async () => {
      const [whole, part] = range(2, () => new Blob([input]).stream());
      await whole.pipeTo(new WritableStream());
      const reader = part.getReader();
      await reader.read();
      reader.releaseLock();
      for (const stream of [whole, part])
        await assert.rejects(read(stream), wrongType(/already read/));
    });

    test("refuses a Node stream that another call has begun to read", async () => {
      const stream = new PassThrough();
      const [first, second] = [read(stream), read(stream)];
      stream.end(input);
      await assert.rejects(second, wrongType(/already read/));
      await first;
    });

    test("lets timers run, though the source never waits", async () => {
      assert.ok(await letsTimersIn((onProgress) => read(sourceOf([input]), { onProgress })));
    });

    test("is not disturbed by other streams and calls between its chunks", async () => {
      const other = new Filter({ capacity: 9 });
      const onProgress = () => Filter.load(other.dump()).addLines("some\nother\nlines");
      for (const filter of await Promise.all(
        range(3, () => read(reusingOneBuffer(input), { onProgress })),
      )) {
        assertSameBytes(filter.dump(), FILE);
      }
    });
  });
}

test("a list in chunks of 1, 2, 3 and 7 bytes gives the bytes of addLines", async () => {
  const list = utf8("\ufeffcafé\r\n 漢字 \r\r\n😀\n\n\ufeff\tlast");
  const expected = filled(Filter, OPTIONS, ["café", "漢字", "😀", "last"]).dump();
  const whole = new Filter(OPTIONS);
  whole.addLines(list);
  assertSameBytes(whole.dump(), expected);
  for (const size of [1, 2, 3, 7]) {
    const filter = new Filter(OPTIONS);
    assert.equal(await filter.addStream(sourceOf(chunksOf(list, size))), 4);
    assertSameBytes(filter.dump(), expected);
  }
});

test("lines of about 64 KiB and more are read whole, and so are those after them", async () => {
  for (const options of [{}, { keyType: "bytes" }, { scheme: "meziantou-xxh3" }]) {
    const keys = [49_150, 49_152, 65_534, 2, 65_536, 65_538, 300_000, 4].map((size) =>
      "a".repeat(size),
    );
    const list = utf8(keys.join("\r\n"));
    const [whole, streamed] = range(2, () => new Filter({ capacity: 99, ...options }));
    whole.addLines(list);
    await streamed.addStream(sourceOf(chunksOf(list, 999)));
    const expected = filled(Filter, { capacity: 99, ...options }, keys);
    for (const filter of [whole, streamed]) assertSameBytes(filter.dump(), expected.dump());
    assert.equal(sum(expected.hasLines(list)), keys.length);
  }
});

test("a Response with no body is an empty list, and a truncated filter", async () => {
  assert.equal(await new Filter(OPTIONS).addStream(new Response(null, { status: 204 })), 0);
  await assert.rejects(Filter.loadStream(new Response(null, { status: 204 })), fault("TRUNCATED"));
});

test("an addStream that fails adds no part of a line", async () => {
  const filter = new Filter(OPTIONS);
  async function* failing() {
    yield utf8("whole\npar");
    throw new Error("gone");
  }
  await assert.rejects(filter.addStream(failing()), /gone/);
  assertSameBytes(filter.dump(), filled(Filter, OPTIONS, ["whole"]).dump());
});

test("disposing of a filter ends its addStream with DISPOSED", async () => {
  const filter = new Filter(OPTIONS);
  const onProgress = () => filter.dispose();
  await assert.rejects(filter.addStream(new Blob([LIST]), { onProgress }), fault("DISPOSED"));
});

test("the iterator of a Node stream gives what is left of it", async () => {
  const stream = Readable.from([utf8("heading\n"), utf8("ant\n")]);
  await once(stream, "readable");
  stream.read();
  const filter = new Filter(OPTIONS);
  await filter.addStream(stream.iterator());
  assertSameBytes(filter.dump(), filled(Filter, OPTIONS, ["ant"]).dump());
});

test("a source is closed when the call fails before its first read", async () => {
  const disposed = new Filter(OPTIONS);
  disposed.dispose();
  for (const [call, refusal] of [
    [(source) => Filter.loadStream(source, { format: "gif" }), { name: "RangeError" }],
    [(source) => disposed.addStream(source), fault("DISPOSED")],
  ]) {
    const [{ stream, cancelled }, readable] = [stalling(FILE), Readable.from([FILE])];
    for (const source of [stream, readable]) await assert.rejects(call(source), refusal);
    assert.deepEqual([cancelled.length, readable.destroyed], [1, true]);
  }
});

describe("dumpStream", () => {
  test("is a ReadableStream of the bytes of dump, in chunks that the caller owns", async () => {
    const filter = Filter.load(FILE);
    assert.ok(filter.dumpStream() instanceof ReadableStream);
    assertSameBytes(await dumpAround(filter, () => buffer(filter.dumpStream())), FILE);
    assertSameBytes(await buffer(filter.dumpStream({ format: "raw" })), FILE.subarray(64, -8));
    assert.throws(() => filter.dumpStream({ format: "parquet" }), fault("INCOMPATIBLE"));
  });

  test("holds every earlier key, and stays valid, while keys are added or merged in", async () => {
    for (const kind of ["classic", "blocked"]) {
      const filter = filled(Filter, { ...OPTIONS, kind }, KEYS);
      const file = await dumpAround(filter, () => {
        filter.add("late");
        filter.addAll(range(5000));
        filter.merge(filled(Filter, { ...OPTIONS, kind }, ["merged"]));
      });
      assert.equal(sum(Filter.load(file).hasEach(KEYS)), KEYS.length);
    }
  });

  test("is MODIFIED by a clear of the bits that it is reading", async () => {
    for (const kind of ["classic", "blocked"]) {
      const filter = filled(Filter, { capacity: 100_000, kind }, ["key"]);
      await assert.rejects(
        dumpAround(filter, () => filter.clear()),
        fault("MODIFIED"),
      );
    }
    const filter = Filter.load(FILE);
    const unread = filter.dumpStream();
    filter.clear();
    await assert.rejects(buffer(unread), fault("MODIFIED"));
  });

  test("is not MODIFIED by calls that change nothing", async () => {
    const filter = filled(Filter, { capacity: 100_000, kind: "counting" }, ["key"]);
    const file = await dumpAround(filter, () => {
      filter.remove("absent");
      filter.addAll([]);
      filter.addLines("\n");
      filter.count("key");
      filter.union(filter).clear();
      filter.intersection(filter);
    });
    assertSameBytes(file, filter.dump());
  });

  test("is DISPOSED with its filter", async () => {
    const filter = Filter.load(FILE);
    await assert.rejects(
      dumpAround(filter, () => filter.dispose()),
      fault("DISPOSED"),
    );
  });

  test("can be cancelled while a read waits", async () => {
    const filter = Filter.load(FILE);
    const reader = filter.dumpStream().getReader();
    const [read] = await Promise.all([reader.read(), reader.cancel()]);
    assert.equal(read.done, true);
    assertSameBytes(await buffer(filter.dumpStream()), FILE);
  });

  test("lets timers run, though its reader never waits", async () => {
    assert.ok(await letsTimersIn((dawdle) => dumpAround(Filter.load(FILE), dawdle)));
  });
});

test("a response that was read, even in part, is refused", async () => {
  const response = new Response(ReadableStream.from(["ant\nb", "ee\n"].map((s) => Buffer.from(s))));
  const reader = response.body.getReader();
  await reader.read();
  reader.releaseLock();
  const filter = new Filter({ capacity: 100 });
  await assert.rejects(filter.addStream(response), { name: "TypeError", message: /already read/ });
  assert.equal(filter.stats().added, 0);
});

test("a chunk that is detached while it is read is an error, not the end of the list", async () => {
  const chunk = new TextEncoder().encode(range(20_000).join("\n"));
  const onProgress = () => structuredClone(chunk.buffer, { transfer: [chunk.buffer] });
  const adding = new Filter({ capacity: 20_000 }).addStream(Readable.from([chunk]), { onProgress });
  await assert.rejects(adding, { name: "TypeError", message: /detached/ });
});
