// Build: gives a list to a worker, and offers the filter that comes back.
import { openFilter } from "./check.js";
import { find, messageOf, showProblem } from "./dom.js";
import { download } from "./files.js";
import { ListInput } from "./list-input.js";
import { countOf, showSize } from "./numbers.js";
import { fillChoices, readOptions } from "./options.js";
import { Report } from "./report.js";

/** @import { Built, News } from "./build-worker.js" */

const form = find("#build-form", HTMLFormElement);
const cancel = find("#build-cancel");
const progress = find("#build-progress", HTMLProgressElement);
const status = find("#build-status");
const problem = find("#build-problem");
const report = new Report(find("#build-report"));
export const buildList = new ListInput(find("#build-list"));

/** @type {Worker | undefined} */
let worker;

/** @param {string} outcome */
function stop(outcome) {
  worker?.terminate();
  worker = undefined;
  if (document.activeElement === cancel) find("#build-start").focus();
  cancel.hidden = progress.hidden = true;
  status.textContent = outcome;
}

/**
 * @param {string} message
 * @param {string} [advice]
 */
function fail(message, advice = "") {
  stop("");
  showProblem(problem, "The filter was not built", message, advice);
}

/**
 * What a file in this format does not say about itself.
 * @param {string} format
 * @param {Built["shape"]} shape
 */
function optionsToLoad(format, { keyType, kind, scheme, bits, hashes, seed }) {
  if (format === "isobloom") return {};
  return { format, keyType, ...(format === "raw" && { kind, scheme, bits, hashes, seed }) };
}

/**
 * @param {Built} built
 * @param {string} listName
 * @param {string} format
 */
function offer({ dump, shape, stats, survey }, listName, format) {
  const extension = { isobloom: "ibf" }[format] ?? `${format}.bin`;
  const file = new File([dump], `${listName.replace(/(?<=.)\.\w+$/, "")}.${extension}`);
  stop(`Built from ${countOf(stats.added ?? 0, "key")}.`);
  find("#built-name").textContent = file.name;
  find("#built-note").textContent = `${showSize(file.size)}, in the ${format} format`;
  report.show(shape, stats);
  report.picture.show(survey);
  find("#built-save").onclick = () => download(file);
  find("#built-check").onclick = async () => {
    location.hash = "check";
    await openFilter(file, optionsToLoad(format, shape));
    find("#key").focus();
  };
  find("#unbuilt").hidden = true;
  find("#built").hidden = false;
  find("#built-save").focus();
}

/**
 * @param {File} list
 * @param {Record<string, any>} options
 */
function startWorker(list, options) {
  worker = new Worker(new URL("build-worker.js", import.meta.url), { type: "module" });
  worker.onerror = () => fail("The page's worker did not start. Reload the page.");
  worker.onmessage = (/** @type {MessageEvent<News>} */ { data }) => {
    if ("failure" in data) return fail(data.failure, data.advice);
    if ("built" in data) return offer(data.built, list.name, options.format);
    progress.value = data.share;
    if (data.share === 0) status.textContent = `${data.step}…`;
  };
  worker.postMessage({ list, options });
  progress.value = 0;
  cancel.hidden = progress.hidden = false;
}

function start() {
  stop("");
  problem.replaceChildren();
  find("#built").hidden = true;
  find("#unbuilt").hidden = false;
  const list = buildList.file;
  if (!list) return fail("There is no list yet. Paste some keys, or open a file of them.");
  try {
    startWorker(list, readOptions(form));
  } catch (error) {
    fail(messageOf(error));
  }
}

export function setUpBuild() {
  fillChoices(form);
  form.addEventListener("submit", start);
  cancel.addEventListener("click", () => stop("Cancelled."));
}
