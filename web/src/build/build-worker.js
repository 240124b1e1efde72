// Builds filters, away from the page's thread. Each job has a port, and any message on it cancels.
import { Filter } from "isobloom";
import { load } from "isobloom/lite";
import { dumpWarning, suitFormat } from "isobloom/tools";
import { meter } from "../base/contents.js";
import { explain, inFile, wordsOf } from "../base/problems.js";
import { utf8Of } from "../lists/decoding.js";
import { wordWarning } from "../lists/warnings.js";
import { surveyBits } from "../report/survey.js";

/** @import { Options } from "../base/options.js" */
/** @import { Progress, Turn } from "../base/result.js" */
/** @import { Health, Shape, Stats } from "../report/report.js" */
/** @import { Survey } from "../report/survey.js" */

/** @typedef {{ files: File[], listOptions: Options, options: Options }} Job */

/**
 * @typedef {object} Built
 * @property {Blob} dump
 * @property {Shape} shape
 * @property {Stats} stats
 * @property {Health} health
 * @property {Survey} [survey]
 * @property {string[]} warnings
 * @property {boolean} suitsLite whether to load it with `isobloom/lite`
 */

/** @typedef {{ message: string, advice?: string, option?: string }} Failure */
/** @typedef {{ progress: Progress } | { built: Built } | { failure: Failure }} News */

/** `isobloom/lite` needs a file whole, and copies it. A large one is better streamed. */
const LARGE_FILE_BYTES = 100e6;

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
  /** @type {string[]} */
  const warnings = [];
  const locate = (/** @type {unknown} */ error) =>
    current ? inFile(error, current, files) : explain(error);
  const onWarning = (/** @type {Error} */ warning) =>
    warnings.push(wordWarning(warning, current ?? files[0], files));
  const sources = files.map(async function* (file) {
    current = file;
    yield* utf8Of(file, { onRead, onWarning });
    if (file === files.at(-1)) report({ step: "Making the filter", share: 1 });
  });
  const filter = await Filter.fromStream(sources, {
    ...options,
    ...listOptions,
    signal,
    onWarning,
  }).catch((error) => Promise.reject(locate(error)));
  return { filter, warnings };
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
  const { filter, warnings } = await fill(job, options, turn);
  try {
    const survey = await surveyBits(filter, turn);
    turn.report({ step: "Writing the file", share: 0 });
    const dump = await new Response(filter.dumpStream({ format })).blob();
    const caveat = dumpWarning(filter, format);
    if (caveat) warnings.push(wordsOf(caveat));
    const [shape, stats, health] = [filter.toJSON(), filter.stats(), filter.health()];
    const suitsLite = opensInLite && dump.size < LARGE_FILE_BYTES;
    return { dump, shape, stats, health, survey, warnings, suitsLite };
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
    const { message, advice, option } = explain(error);
    tell({ failure: { message, advice, option } });
  }
  port.close();
});
