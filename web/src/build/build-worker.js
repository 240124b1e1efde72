// Builds filters, away from the page's thread. Each job has a port, and any message on it cancels.

import { Filter } from "isobloom";
import { load } from "isobloom/lite";
import { dumpWarning, suitFormat } from "isobloom/tools";
import { explain, failInExactFor, inFile, Problem } from "../errors.js";
import { chunksOf, meter } from "../files.js";
import { showCount } from "../format.js";
import { rewriteRows } from "../lists/inspect.js";
import { summarize, surveyBits } from "../report/survey.js";

/** @import { Options } from "../forms.js" */
/** @import { List } from "../lists/inspect.js" */
/** @import { OnProgress, TaskContext } from "../task.js" */

/** @typedef {{ list: List, others?: List, options: Options }} Job */
/** @typedef {Awaited<ReturnType<typeof build>>} Built */
/** @typedef {{ progress?: Parameters<OnProgress>, built?: Built, failure?: Omit<Problem, "name"> }} Message */

/** `isobloom/lite` needs a file whole, and copies it. A large one is better streamed. */
const LARGE_FILE_BYTES = 100e6;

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
    if (file === files.at(-1)) report(1, "Making the filter");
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
  return rewriteRows(list, keyType, context, (rows) => {
    const broken = rows.find(({ key }) => typeof key === "string" && key.includes("\n"));
    if (broken) throw new Problem(`The key at line ${broken.line} has a line end.`);
    return rows.flatMap(({ key }) => (key === null ? [] : [key, "\r\n"]));
  });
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
  context.report(1, "Making the filter");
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
    context.report(0, "Writing the file");
    const dump = await new Response(filter.dumpStream({ format })).blob();
    const caveat = dumpWarning(filter, format);
    const warning = caveat ? explain(caveat).message : overlap;
    const suitsLite = opensInLite && dump.size < LARGE_FILE_BYTES;
    return { dump, summary: summarize(filter), survey, warning, suitsLite };
  } finally {
    filter.dispose();
  }
}

addEventListener("message", async ({ data: job, ports: [port] }) => {
  const post = (/** @type {Message} */ news) => port.postMessage(news);
  const cancel = new AbortController();
  port.onmessage = () => cancel.abort();
  try {
    const report = (/** @type {Parameters<OnProgress>} */ ...progress) => post({ progress });
    post({ built: await build(job, { signal: cancel.signal, report }) });
  } catch (error) {
    const problem = explain(error);
    post({ failure: { ...problem, message: problem.message } });
  }
  port.close();
});
