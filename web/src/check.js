// Check: opens a filter, and hands it to the parts that show and ask it.
import { FilterError } from "isobloom";
import { setUpKeyCheck } from "./check-key.js";
import { setUpListCheck } from "./check-list.js";
import { find, messageOf, showProblem } from "./dom.js";
import { onPick } from "./files.js";
import { loadFilter, looksLikeHex } from "./load.js";
import { showSize } from "./numbers.js";
import { fillChoices, readOptions } from "./options.js";
import { Report } from "./report.js";
import { surveyBits } from "./survey.js";

/** @import { Filter } from "isobloom" */

const WORDS = "words.ibf";

/** @type {Record<string, string>} */
const ADVICE = {
  NOT_A_FILTER: "If you know what wrote the file, choose its format and key type below.",
  TRUNCATED: "If the choices below are right, the file was cut short. Get it again.",
  CORRUPT: "If the choices below are right, the file is damaged. Get it again.",
  INCOMPATIBLE: "Set the key type back to “Automatic”.",
  OUT_OF_MEMORY: "The isobloom command may manage a filter that this browser cannot.",
};

const form = find("#load-form", HTMLFormElement);
const rawShape = find("#raw-shape", HTMLFieldSetElement);
const rawHex = find("#raw-hex", HTMLInputElement);
const progress = find("#load-progress", HTMLProgressElement);
const problem = find("#load-problem");
const report = new Report(find("#check-report"));
const answerKeyFrom = setUpKeyCheck();
const answerListFrom = setUpListCheck();

/** @type {File | undefined} none for the word filter */
let source;
/** Pasted text is hex whatever it looks like, so that a stray character is named as one. */
let pasted = false;
let current = new AbortController();

async function fetchWords() {
  const response = await fetch(WORDS);
  if (!response.ok) throw new Error(`${WORDS} has HTTP status ${response.status}`);
  return response.blob();
}

/**
 * @param {Filter} filter
 * @param {AbortSignal} signal
 */
async function show(filter, signal) {
  signal.addEventListener("abort", () => filter.dispose());
  const stats = filter.stats();
  report.show(filter.toJSON(), stats);
  report.picture.showProgress(0);
  answerKeyFrom(filter, stats.estimatedErrorRate);
  answerListFrom(filter);
  find("#key-type-note").hidden = filter.keyType !== null;
  // A file that says all about itself leaves nothing to choose.
  form.hidden &&= filter.keyType !== null;
  progress.hidden = true;
  find("#loaded").hidden = false;
  const survey = await surveyBits(filter, (share) => {
    if (!signal.aborted) report.picture.showProgress(share);
  });
  if (!signal.aborted) report.picture.show(survey);
}

/** Loads the source as the form says. No earlier filter goes on answering under its name. */
async function load() {
  current.abort();
  current = new AbortController();
  const { signal } = current;
  const raw = form.format.value === "raw";
  rawShape.hidden = rawShape.disabled = !raw;
  find("#loaded").hidden = find("#key-type-note").hidden = true;
  answerListFrom(undefined);
  problem.replaceChildren();
  Object.assign(progress, { value: 0, hidden: false });
  try {
    const file = source ?? (await fetchWords());
    const seemsHex = pasted || (await looksLikeHex(file));
    signal.throwIfAborted();
    // Any bytes are a raw filter, so there the look of them is only a first guess.
    if (!raw) rawHex.checked = seemsHex;
    const filter = await loadFilter(file, rawHex.checked, readOptions(form), signal, (share) => {
      progress.value = share;
    });
    if (signal.aborted) filter.dispose();
    else await show(filter, signal);
  } catch (error) {
    if (signal.aborted) return;
    const advice = source && error instanceof FilterError ? ADVICE[error.code] : "";
    showProblem(problem, "This filter cannot be loaded", messageOf(error), advice ?? "");
    progress.hidden = true;
    form.hidden = !source;
  }
}

/**
 * @param {File} [file] none for the word filter
 * @param {Record<string, unknown>} [options] those of loading that are known already
 * @param {boolean} [isPasted]
 */
export function openFilter(file, options = {}, isPasted = false) {
  source = file;
  pasted = isPasted;
  form.reset();
  for (const [name, value] of Object.entries(options)) form[name].value = value;
  form.hidden = Object.keys(options).length === 0;
  find("#source-name").textContent = file?.name ?? "English words";
  find("#source-note").textContent = file
    ? `${showSize(file.size)}. Drop another file anywhere to open it.`
    : "A sample in lower case, built by the native command. Drop your own filter anywhere.";
  find("#open-words").hidden = !file;
  return load();
}

export function setUpCheck() {
  const picker = find("#filter-file", HTMLInputElement);
  const hexForm = find("#hex-form", HTMLFormElement);
  const showHex = find("#show-hex");
  fillChoices(form);
  form.addEventListener("change", load);
  form.addEventListener("submit", load);
  onPick(picker, openFilter);
  find("#open-words").addEventListener("click", () => {
    openFilter();
    picker.focus();
  });
  showHex.addEventListener("click", () => {
    hexForm.hidden = !hexForm.hidden;
    showHex.ariaExpanded = `${!hexForm.hidden}`;
    hexForm.hex.focus();
  });
  hexForm.addEventListener("submit", () =>
    openFilter(new File([hexForm.hex.value], "Pasted hex"), {}, true),
  );
  openFilter();
}
