// Builds filters, away from the page's thread. Each job has a port, and any message on it cancels.
import { Filter } from "isobloom";
import { load } from "isobloom/lite";
import { dumpWarning, suitFormat } from "isobloom/tools";
import { chunksOf, meter } from "../base/contents.js";
import { explain, inFile, wordsOf } from "../base/problems.js";
import { surveyBits } from "../report/survey.js";

/** @import { Options } from "../base/options.js" */
/** @import { Progress, Turn } from "../base/result.js" */
/** @import { Health, Stats } from "../report/report.js" */
/** @import { Survey } from "../report/survey.js" */

/** @typedef {{ files: File[], listOptions: Options, options: Options }} Job */

/** @typedef {ReturnType<typeof shapeOf>} Shape */

/**
 * @typedef {object} Built
 * @property {Blob} dump
 * @property {Shape} shape
 * @property {Stats} stats
 * @property {Health} health
 * @property {Survey} [survey]
 * @property {string} warning about the format
 * @property {boolean} suitsLite whether to load it with `isobloom/lite`
 */

/** @typedef {{ message: string, advice?: string, options: string[] }} Failure */
/** @typedef {{ progress: Progress } | { built: Built } | { failure: Failure }} News */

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
 * An empty filter shows a wrong option before the lists are read, and what can open the real one.
 * @param {Options} options
 * @param {any} format
 * @returns {boolean} whether `isobloom/lite` can
 */
function rehearse(options, format) {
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
 * @param {Turn} turn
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
 * @param {Turn} turn
 * @returns {Promise<Built>}
 */
async function build(job, turn) {
  const { format, ...given } = job.options;
  const options = suitFormat(given, format);
  const opensInLite = rehearse(options, format);
  const filter = await fill(job, options, turn);
  try {
    const survey = await surveyBits(filter, turn);
    turn.report({ step: "Writing the file", share: 0 });
    const dump = await new Response(filter.dumpStream({ format })).blob();
    const caveat = dumpWarning(filter, format);
    const warning = caveat ? wordsOf(caveat) : "";
    const [shape, stats, health] = [shapeOf(filter), filter.stats(), filter.health()];
    const suitsLite = opensInLite && dump.size < LARGE_FILE_BYTES;
    return { dump, shape, stats, health, survey, warning, suitsLite };
  } finally {
    filter.dispose();
  }
}

addEventListener("message", async ({ data: job, ports: [port] }) => {
  const tell = (/** @type {News} */ news) => port.postMessage(news);
  const cancel = new AbortController();
  port.onmessage = () => cancel.abort();
  try {
    const report = (/** @type {Progress} */ progress) => tell({ progress });
    tell({ built: await build(job, { signal: cancel.signal, report }) });
  } catch (error) {
    const { message, advice, options } = explain(error);
    tell({ failure: { message, advice, options } });
  }
  port.close();
});
