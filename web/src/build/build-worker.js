// Builds filters, away from the page's thread. Each job has a port, and any message on it cancels.

import { Filter } from "isobloom";
import { load } from "isobloom/lite";
import { dumpWarning, suitFormat } from "isobloom/tools";
import { explain, inFile, messageOf } from "../errors.js";
import { chunksOf, meter } from "../files.js";
import { surveyBits } from "../report/survey.js";

/** @import { Options } from "../forms.js" */
/** @import { Progress, TaskContext } from "../task.js" */

/** @typedef {{ files: File[], listOptions: Options, options: Options }} Job */

/** @typedef {ReturnType<typeof shapeOf>} Shape */
/** @typedef {Awaited<ReturnType<typeof build>>} Built */
/** @typedef {{ message: string, advice?: string, options: string[] }} Failure */
/** @typedef {{ progress: Progress } | { built: Built } | { failure: Failure }} Message */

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
 * @param {Job} job
 * @param {Options} options
 * @param {TaskContext} context
 */
async function fill({ files, listOptions }, options, { signal, report }) {
  const onRead = meter(files, (share) => report({ step: "Reading the keys", share }));
  /** @type {File | undefined} */
  let current;
  const locate = (/** @type {unknown} */ error) =>
    current ? inFile(error, current, files) : explain(error);
  const sources = files.map(async function* (file) {
    current = file;
    yield* chunksOf(file, onRead);
    if (file === files.at(-1)) report({ step: "Making the filter", share: 1 });
  });
  return Filter.fromStream(sources, { ...options, ...listOptions, signal }).catch((error) =>
    Promise.reject(locate(error)),
  );
}

/**
 * @param {Job} job
 * @param {TaskContext} context
 */
async function build(job, context) {
  const { format, ...given } = job.options;
  const options = suitFormat(given, format);
  const opensInLite = dryRun(options, format);
  const filter = await fill(job, options, context);
  try {
    const survey = await surveyBits(filter, context);
    context.report({ step: "Writing the file", share: 0 });
    const dump = await new Response(filter.dumpStream({ format })).blob();
    const caveat = dumpWarning(filter, format);
    const warning = caveat ? messageOf(caveat) : "";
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
    const { message, advice, options } = explain(error);
    post({ failure: { message, advice, options } });
  }
  port.close();
});
