// Starts the three tools, shows the one that the address names, and routes dropped files.

import { buildList, exactList } from "./build/build.js";
import { checkList, openFilter } from "./check/check.js";
import { SPREADSHEETS } from "./check/load.js";
import { find } from "./dom.js";
import { peek } from "./files.js";
import { isList } from "./lists/inspect.js";
import { updatePlan } from "./plan/plan.js";

/** A sheet that was saved in a legacy encoding does not read as a list, but is meant as one. */
const TEXT_NAME = /\.(csv|tsv|txt)(\.gz)?$/i;

/**
 * @param {File} file
 * @param {boolean} isOnList whether it was dropped on a list's input
 */
async function isFilter(file, isOnList) {
  try {
    const { content, format } = await peek(file);
    if (format || /\.ibf$/i.test(file.name)) return true;
    if (content && content in SPREADSHEETS) return false;
    if (isOnList || content) return !isOnList;
    return !(TEXT_NAME.test(file.name) || (await isList(file)));
  } catch {
    // The tool that gets the file shows the error.
    return !isOnList;
  }
}

/** @param {DragEvent} event */
async function takeDrag(event) {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.toggle("dropping", event.type === "dragover");
  const files = [...event.dataTransfer.files];
  if (event.type !== "drop" || files.length === 0) return;
  const place = /** @type {Element} */ (event.target);
  const isBuilding = location.hash === "#build";
  const isOnList = isBuilding || place.closest("#list-card") !== null;
  const verdicts = await Promise.all(files.map((file) => isFilter(file, isOnList)));
  const filters = files.filter((_, i) => verdicts[i]);
  const lists = files.filter((_, i) => !verdicts[i]);
  const input = place.closest("#exact") ? exactList : buildList;
  if (isBuilding && lists.length > 0) return input.hold(files);
  location.hash = "check";
  if (filters.length > 0) openFilter({ file: filters[0], others: filters.length - 1 });
  if (lists.length > 0) checkList.hold(lists);
}

function showTool() {
  const links = [...find("nav").querySelectorAll("a")];
  const current = links.find((link) => link.hash === location.hash) ?? links[0];
  for (const link of links) {
    link.ariaCurrent = link === current ? "page" : null;
    find(`${link.hash}-view`).hidden = link !== current;
  }
  if (current.hash === "#plan") updatePlan();
  document.title = `${current.text} · isobloom`;
}

addEventListener("hashchange", showTool);
addEventListener("submit", (event) => event.preventDefault());
document.body.ondragover = document.body.ondragleave = document.body.ondrop = takeDrag;
showTool();
