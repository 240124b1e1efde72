// Builds filters, away from the page's thread. Each job has a port, and any message on it cancels.

import { Filter } from "isobloom";
import { load } from "isobloom/lite";
import { dumpWarning, suitFormat } from "isobloom/tools";
import { explain, failInExactFor, inFile, messageOf, Problem } from "../errors.js";
import { chunksOf, meter } from "../files.js";
import { showCount } from "../format.js";
import { readRows } from "../lists/inspect.js";
import { surveyBits } from "../report/survey.js";

/** @import { Options } from "../forms.js" */
/** @import { List } from "../lists/inspect.js" */
/** @import { Progress, TaskContext } from "../task.js" */

/** @typedef {{ list: List, others?: List, options: Options }} Job */

/** @typedef {ReturnType<typeof shapeOf>} Shape */
/** @typedef {Awaited<ReturnType<typeof build>>} Built */
/** @typedef {{ progress: Progress } | { built: Built } | { failure: Omit<Problem, "name"> }} Message */

/** `isobloom/lite` needs a file whole, and copies it. A large one is better streamed. */
const LARGE_FILE_BYTES = 100e6;

/**
 * A filter's properties. Posting the filter itself would copy its bits.
 * @param {Filter} filter
 */
function shapeOf(filter) {
  const { kind, scheme, seed, keyType, ignoreCase, window } = filter;
  const { bits, hashes, capacity, errorRate, byteLength } = filter;
  const size = { bits, hashes, capacity, errorRate, byteLength };
  return { kind, scheme, seed, keyType, ignoreCase, window, ...size };
}

/**
 * Builds an empty filter, so that a wrong option fails before the lists are read.
 * @param {Options} options
 * @param {any} format
 * @returns {boolean} whether `isobloom/lite` can open such a filter
 */
function dryRun(options, format) {
  const trial = Filter.from([], { ...options, capacity: undefined });
  const bytes = trial.dump({ format });
  trial.dispose();
  try {
    return Boolean(load(bytes));
  } catch {
    return false;
  }
}

/**
 * @param {List} list
 * @param {Options} options
 * @param {TaskContext} context
 */
async function fill({ files, options: listOptions }, options, { signal, report }) {
  const onRead = meter(files, report);
  let [current] = files;
  const sources = files.map(async function* (file) {
    current = file;
    yield* chunksOf(file, onRead);
    if (file === files.at(-1)) report({ step: "Making the filter", share: 1 });
  });
  return Filter.fromStream(sources, { ...options, ...listOptions, signal }).catch((error) =>
    Promise.reject(inFile(error, current, files)),
  );
}

/**
 * A list as a key a line, in blobs that each end with a line.
 * @type {(list: List, options: Options, context: TaskContext) => Promise<Blob[]>}
 */
async function reduce(list, { keyType }, context) {
  const { raw } = list.options;
  if (raw && keyType !== "text") throw new Problem("“Keep every byte” needs text keys here.");
  /** @type {any[][]} */
  const [blobs, parts] = [[], []];
  await readRows(list, keyType, context, (rows) => {
    for (const { key, line } of rows) {
      if (key === null) continue;
      if (!raw && `${key}`.includes("\n"))
        throw new Problem(`The key at line ${line} has a line end.`);
      parts.push(key, "\r\n");
    }
    if (rows.length > 0 && parts.length < 100_000) return;
    blobs.push(new Blob(raw ? parts.splice(0) : [parts.splice(0).join("")]));
  });
  return blobs;
}

/**
 * The library reads both lists with the same options, so each is reduced first.
 * @param {List} list
 * @param {List} others
 * @param {Options} options
 * @param {TaskContext} context
 */
async function fillExactly(list, others, options, context) {
  const keys = new Blob(await reduce(list, options, context));
  const blobs = await reduce(others, options, context).catch(failInExactFor);
  context.report({ step: "Making the filter", share: 1 });
  const raw = options.keyType === "text";
  const reading = { exactFor: new Blob(blobs), raw, signal: context.signal };
  const filter = await Filter.fromStream(keys, { ...options, ...reading });
  let [count, first] = [0, ""];
  for (const blob of blobs) {
    const found = filter.hasLines(new Uint8Array(await blob.arrayBuffer()), { raw });
    count += found.filter(Boolean).length;
    if (count) first ||= (await blob.text()).split("\r\n")[found.indexOf(1)];
  }
  const overlap = `Keys on both lists do match: ${showCount(count)}, such as “${first}”.`;
  return { filter, overlap: count ? overlap : "" };
}

/**
 * @param {Job} job
 * @param {TaskContext} context
 */
async function build({ list, others, options: { format, ...given } }, context) {
  const options = suitFormat(given, format);
  const opensInLite = dryRun({ ...options, exactFor: others && [] }, format);
  const { filter, overlap } = others
    ? await fillExactly(list, others, options, context)
    : { filter: await fill(list, options, context), overlap: "" };
  try {
    const survey = await surveyBits(filter, context);
    context.report({ step: "Writing the file", share: 0 });
    const dump = await new Response(filter.dumpStream({ format })).blob();
    const caveat = dumpWarning(filter, format);
    const warning = caveat ? messageOf(caveat) : overlap;
    const [shape, stats, health] = [shapeOf(filter), filter.stats(), filter.health()];
    const suitsLite = opensInLite && dump.size < LARGE_FILE_BYTES;
    return { dump, shape, stats, health, survey, warning, suitsLite };
  } finally {
    filter.dispose();
  }
}

addEventListener("message", async ({ data: job, ports: [port] }) => {
  const post = (/** @type {Message} */ news) => port.postMessage(news);
  const cancel = new AbortController();
  port.onmessage = () => cancel.abort();
  try {
    const report = (/** @type {Progress} */ progress) => post({ progress });
    post({ built: await build(job, { signal: cancel.signal, report }) });
  } catch (error) {
    const problem = explain(error);
    post({ failure: { ...problem, message: problem.message } });
  }
  port.close();
});
