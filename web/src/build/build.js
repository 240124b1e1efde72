// Build: gives lists to the worker, and offers the filter for as long as the form stays the same.

import { kindCan } from "isobloom/tools";
import { openFilter } from "../check/check.js";
import { find, make, reveal, revealUnlessTyping, shorten, showProblem } from "../dom.js";
import { explain, failInExactFor, LABELS, Problem } from "../errors.js";
import { download, splitName } from "../files.js";
import { countOf, showSize } from "../format.js";
import { readOptions, setUpFields, showField } from "../forms.js";
import { DEFAULT_KIND, estimateOf, hasFixedSize, KIND_HINTS } from "../kinds.js";
import { ListInput } from "../lists/input.js";
import { keyOf } from "../lists/inspect.js";
import { Report } from "../report/report.js";
import { codeToUse, optionsToLoad, showSnippets } from "../snippets.js";
import { Task } from "../task.js";

/** @import { Built, Job, Message } from "./build-worker.js" */
/** @import { Options } from "../forms.js" */
/** @import { Row } from "../lists/inspect.js" */
/** @import { State, TaskContext } from "../task.js" */

/** @typedef {Built & { file: File, options: Options, rows: Row[] }} Output */

const form = find("#build-form", HTMLFormElement);
const startButton = find("#build-start");
const cancel = find("#build-cancel");
const progress = find("#build-progress", HTMLProgressElement);
const status = find("#build-status");
const problem = find("#build-problem");
const report = new Report(find("#build-report"));
export const buildList = new ListInput(find("#build-list"), withdraw);
export const exactList = new ListInput(find("#exact-list"), withdraw);

/** @type {Task<Output>} */
const output = new Task(draw, progress, (_, step = "Starting") => {
  const words = `${step}…`;
  if (status.textContent !== words) status.textContent = words;
});

/**
 * A suggestion, with a button that changes the form and builds again.
 * @type {(text: string, label: string, field: Element, change: object) => Node}
 */
function suggestion(text, label, field, change) {
  const onclick = () => {
    Object.assign(field, change);
    showFields();
    startButton.focus();
    start();
  };
  const button = make("button", { type: "button", onclick }, label);
  return make("div", { className: "verdict spread" }, make("p", {}, text), button);
}

/** @param {Output} output */
function suggestionsFor({ options, summary, rows }) {
  const { format, scheme, sizing, capacity, window } = options;
  const { kind, keyType, ignoreCase, errorRate, byteLength, estimatedCount, added } = summary;
  const suggestions = [];
  // Other systems have neither choice.
  if (format !== "isobloom" || scheme || sizing || rows.length === 0) return [];
  if (keyType === "text" && !ignoreCase) {
    const key = rows.map(keyOf).find((key) => key !== key.toLowerCase()) ?? "";
    const lower = shorten(key.toLowerCase(), 40);
    const example = key && `, so “${lower}” does not match “${shorten(key, 40)}”`;
    const text = `Letter case counts${example}. Addresses and host names should ignore it.`;
    suggestions.push(suggestion(text, "Ignore case", form.ignoreCase, { checked: true }));
  }
  const keys = Math.min(Math.ceil(estimatedCount), added ?? 0);
  if (kindCan(kind, "add") && errorRate && keys > 0 && !capacity && !window) {
    const size = estimateOf("static", keys, errorRate).size?.byteLength ?? Infinity;
    const saved = Math.floor(100 * (1 - size / byteLength));
    const text = `If no keys are added later, a static filter is ${saved}% smaller: about ${showSize(size)}.`;
    if (saved > 0)
      suggestions.push(suggestion(text, "Make it static", form.kind, { value: "static" }));
  }
  return suggestions;
}

/** @param {Output} output */
function showBuilt(output) {
  const { file, summary, survey, warning, suitsLite, rows } = output;
  const { format } = output.options;
  const options = optionsToLoad(format, summary);
  status.textContent = `Built from ${countOf(summary.added ?? 0, "key")}.`;
  find("#built-name").textContent = file.name;
  find("#built-note").textContent = `In the ${format} format`;
  find("#built-warning").textContent = warning;
  find("#suggestions").replaceChildren(...suggestionsFor(output));
  report.show(summary);
  report.picture.show(survey);
  const key = rows.map(keyOf).find(Boolean);
  showSnippets(find("#built-code"), codeToUse(file.name, options, suitsLite, key));
  find("#built-save").onclick = () => download(file);
  find("#built-check").onclick = async () => {
    location.hash = "check";
    await openFilter({ file }, options);
    find("#key").focus();
  };
}

/** @param {State<Output>} state */
function draw({ isRunning, value, error }) {
  if (!isRunning && document.activeElement === cancel) startButton.focus();
  cancel.hidden = !isRunning;
  status.textContent = "";
  showProblem(problem, "The filter was not built", error);
  find("#unbuilt").hidden = Boolean(value);
  find("#built").hidden = find("#built-use").hidden = !value;
  if (value) showBuilt(value);
}

/** Drops the filter, or stops building it, since an input has changed. */
function withdraw() {
  showFields();
  const { value, isRunning, error } = output.state;
  if (!value && !isRunning && !error) return;
  output.clear();
  if (!error) status.textContent = "The list or an option changed. Build again.";
}

/**
 * @param {TaskContext} context
 * @returns {Promise<Output>}
 */
async function build(context) {
  const options = readOptions(form);
  const list = await buildList.read();
  if (!list) throw new Problem("There is no list yet. Paste some keys, or open a file of them.");
  const { files, rows } = list;
  const { format } = options;
  const others = await exactList.read().catch(failInExactFor);
  if (others) options.kind = "static";
  if (others && format !== "isobloom") {
    throw new Problem(`“${LABELS.exactFor}” needs the isobloom format.`, { options: ["format"] });
  }
  const built = await buildInWorker({ list, others, options }, context);
  const name = `${splitName(files[0].name).stem}.${format === "isobloom" ? "ibf" : `${format}.bin`}`;
  return { ...built, options, rows, file: new File([built.dump], name) };
}

async function start() {
  const outcome = output.compute(build);
  reveal(progress);
  const { value, error } = await outcome;
  if (error) {
    const { options } = explain(error);
    const input = options.includes("exactFor") ? exactList : buildList;
    for (const part of [form.querySelector(`[name="${options[0]}"]`), input.root]) {
      part?.closest("details")?.setAttribute("open", "");
    }
    input.showOptionsFor(error);
    reveal(problem);
  }
  if (value) revealUnlessTyping(find("#built .spread"));
}

function showFields() {
  const isExact = !exactList.isEmpty;
  /** @type {import("../kinds.js").Kind} */
  const kind = isExact ? "static" : form.kind.value || DEFAULT_KIND;
  showField(form.kind, !isExact);
  showField(form.capacity, hasFixedSize(kind));
  showField(form.window, kindCan(kind, "grow"));
  showField(form.ignoreCase, form.keyType.value === "text");
  const followsFormat = !form.kind.value && form.format.selectedIndex > 0;
  const hint = followsFormat ? "The kind follows the format." : KIND_HINTS[kind];
  const exactHint = "With keys that must never match, the filter takes no more keys later.";
  find("#kind-hint").textContent = isExact ? exactHint : hint;
}

/** @type {Worker | undefined} It starts with the page, so that building needs no network. */
let worker = startWorker();

function startWorker() {
  const started = new Worker(new URL("build-worker.js", import.meta.url), { type: "module" });
  started.addEventListener("error", () => {
    started.terminate();
    worker = undefined;
  });
  return started;
}

/**
 * @param {Job} job
 * @param {TaskContext} context
 * @returns {Promise<Built>}
 */
function buildInWorker(job, { signal, report }) {
  signal.throwIfAborted();
  worker ??= startWorker();
  const builder = worker;
  const { port1: port, port2 } = new MessageChannel();
  builder.postMessage(job, [port2]);
  signal.addEventListener("abort", () => port.postMessage("cancel"));
  return new Promise((resolve, reject) => {
    const advice = "Check your connection, and build again.";
    builder.onerror = () => reject(new Problem("Part of the page did not load.", { advice }));
    port.onmessage = (/** @type {MessageEvent<Message>} */ { data }) => {
      if (data.progress) report(...data.progress);
      if (data.built) resolve(data.built);
      if (data.failure) reject(new Problem(data.failure.message, data.failure));
    };
  });
}

setUpFields(form);
showFields();
form.addEventListener("input", withdraw);
form.addEventListener("submit", start);
cancel.addEventListener("click", () => {
  output.clear();
  status.textContent = "Cancelled.";
});
