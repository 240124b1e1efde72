// Check: the open filter, the forms that load it, and the answer for a typed key.
import { find, reveal, showProblem, showVerdict } from "../dom.js";
import { explain } from "../errors.js";
import { identityOf, onPick } from "../files.js";
import { showEstimate } from "../format.js";
import { readOptions, setUpFields } from "../forms.js";
import { ListInput } from "../lists/input.js";
import { presenceAt, Report } from "../report/report.js";
import { summarize, surveyBits } from "../report/survey.js";
import { Task } from "../task.js";
import { suggestKeyType } from "./key-type.js";
import { answerList } from "./list.js";
import { contentsOf, nameOf, openSource } from "./load.js";

/** @import { Source } from "./load.js" */
/** @import { Verdict } from "../dom.js" */
/** @import { Options } from "../forms.js" */
/** @import { Filter } from "isobloom" */
/** @import { Summary, Survey } from "../report/survey.js" */
/** @import { State, TaskContext } from "../task.js" */

/** @typedef {{ source: Source, options: Options, filter: Filter, summary: Summary }} Opened */

const hexForm = find("#hex-form", HTMLFormElement);

/** @param {boolean} isOpen */
function showHexForm(isOpen) {
  hexForm.hidden = !isOpen;
  find("#show-hex").ariaExpanded = `${isOpen}`;
}

/** @type {Record<NonNullable<Filter["keyType"]>, string>} */
const PROMPTS = {
  text: "Type any text.",
  integer: "Type a whole number in decimal, such as 42.",
  int32: "Type a whole number in decimal, such as 42.",
  bytes: "Type the key's bytes in hex, such as 00ff.",
  uuid: "Type a UUID, with or without its dashes.",
};

/**
 * What may have kept a key from being found.
 * @param {Filter} filter
 * @param {string} key
 */
function caveatsOf({ keyType, ignoreCase, window }, key) {
  const hasCase = key.toUpperCase() !== key.toLowerCase();
  return [
    key !== key.trim() && "The space at its start or end counts as part of it.",
    keyType === "text" && !ignoreCase && hasCase && "Letter case counts here.",
    window && "It may have been added and since forgotten.",
  ].filter(Boolean);
}

/**
 * @param {Opened | undefined} opened
 * @param {string} key
 * @returns {Verdict}
 */
function answerKey(opened, key) {
  if (!opened) return { tone: "plain", title: "No answer yet", detail: "No filter is open." };
  const { filter, summary, source } = opened;
  if (filter.keyType === null) {
    return { tone: "warning", title: "No answer yet", detail: "Choose the key type above first." };
  }
  if (key === "") {
    const rule = filter.ignoreCase ? " Letter case does not count." : "";
    return { tone: "plain", title: "No key yet", detail: PROMPTS[filter.keyType] + rule };
  }
  try {
    if (filter.has(key)) {
      const rate = showEstimate(summary.estimatedErrorRate);
      const detail = `Found in ${nameOf(source)}. Keys never added pass too, ${rate} of the time.`;
      return { ...presenceAt(summary.estimatedErrorRate), detail };
    }
  } catch (error) {
    return {
      tone: "bad",
      title: "Not a key of this filter's type",
      detail: explain(error).message,
    };
  }
  const detail = [`This key is not in ${nameOf(source)}.`, ...caveatsOf(filter, key)].join(" ");
  return { tone: "absent", title: "Certainly absent", detail };
}

const form = find("#load-form", HTMLFormElement);
const rawShape = find("#raw-shape", HTMLFieldSetElement);
const problem = find("#load-problem");
const key = find("#key", HTMLInputElement);
const report = new Report(find("#check-report"));
export const checkList = new ListInput(find("#check-list"), ask);

/** @type {Source} */
const sample = {};
/** The latest that was offered. */
let source = sample;
/** @type {Opened | undefined} the filter that answers: none while it loads, or if it failed to */
let shown;

/** @type {Task<Opened>} */
const loading = new Task(draw, find("#load-progress", HTMLProgressElement));
/** @type {Task<Survey>} */
const survey = new Task(
  ({ value }) => report.picture.show(value),
  undefined,
  (share) => report.picture.showProgress(share),
);

const SAMPLE_NOTE =
  "A sample from a word game, so it lacks names such as London, words of one letter, and many rude words.";

function askKey() {
  showVerdict(find("#answer"), answerKey(shown, key.value));
  find("#key-type-note").hidden = shown?.filter.keyType !== null;
  suggestKeyType(shown, key.value, checkList);
}

function ask() {
  askKey();
  answerList(shown?.filter.keyType ? shown : undefined, checkList);
}

function drawHeading() {
  const { file, others } = source;
  const next = others
    ? `One filter is open at a time, so this is the first of the ${others + 1} dropped.`
    : "Drop another filter, or a list, anywhere.";
  find("#source-name").textContent = nameOf(source);
  find("#source-note").textContent = file ? next : `${SAMPLE_NOTE} ${next}`;
  find("#open-words").hidden = !file;
}

/** @param {State<Opened>} state */
function draw({ value, error }) {
  shown?.filter.dispose();
  shown = value;
  drawHeading();
  const failure = `${nameOf(source)} cannot be opened`;
  showProblem(problem, failure, error);
  // Opening a list scrolls that error out of view.
  find("#no-filter").textContent = error ? `No answers: ${failure}.` : "";
  find("#retry").hidden = !error || Boolean(source.file);

  rawShape.hidden = rawShape.disabled = form.format.value !== "raw";
  find("#load-subject").textContent = `How to read ${nameOf(source)}`;
  // A file that says all about itself leaves nothing to choose.
  if (value?.filter.keyType === null || (error && explain(error).options.length))
    form.hidden = false;

  find("#report-card").hidden = !shown;
  ask();
  if (!shown) return survey.clear();
  const { filter, summary } = shown;
  report.show(summary);
  survey.compute((context) => surveyBits(filter, context));
}

/** @param {(context: TaskContext) => Promise<void>} [prepare] fills in the form first */
async function load(prepare) {
  const { value, error } = await loading.compute(async (context) => {
    await prepare?.(context);
    const options = readOptions(form);
    const filter = await openSource(source, options, context);
    if (!context.signal.aborted) return { source, options, filter, summary: summarize(filter) };
    filter.dispose();
  });
  if (value && hexForm.contains(document.activeElement)) key.focus();
  if (value) showHexForm(false);
  if (error && prepare) reveal(problem);
}

/**
 * @param {Source} next
 * @param {Options} [options] those of loading that are known already
 */
export function openFilter(next, options = {}) {
  source = next;
  form.reset();
  for (const [name, value] of Object.entries(options)) form[name].value = value;
  form.hidden = !options.format;
  return load(async ({ signal }) => {
    if (!next.file || options.format) return;
    const { content, format, hex } = await identityOf(await contentsOf(next));
    signal.throwIfAborted();
    form.hex.checked = hex || next.isPasted;
    if (content || !format) return;
    form.format.value = format;
    form.hidden = false;
  });
}

const picker = find("#filter-file", HTMLInputElement);
setUpFields(form);
key.addEventListener("input", askKey);
form.addEventListener("input", () => load());
onPick(picker, ([file]) => openFilter({ file }));
find("#open-words").onclick = find("#retry").onclick = () => {
  openFilter(sample);
  picker.focus();
};
find("#show-hex").addEventListener("click", () => {
  showHexForm(Boolean(hexForm.hidden));
  hexForm.hex.focus();
});
hexForm.addEventListener("submit", () => {
  openFilter({ file: new File([hexForm.hex.value], "Pasted hex"), isPasted: true });
});
openFilter(sample);
