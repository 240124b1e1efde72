// Sends a dropped file where its content belongs, wherever on the page it lands.
import { peek } from "./base/contents.js";
import { buildList } from "./build/build.js";
import { checkList, openFilter } from "./check/check.js";
import { SPREADSHEETS } from "./check/load.js";
import { isList } from "./lists/inspect.js";

/** A sheet that was saved in a legacy encoding does not read as a list, but is meant as one. */
const TEXT_NAME = /\.(csv|tsv|txt)(\.gz)?$/i;

/**
 * @param {File} file
 * @param {boolean} isOnList whether it landed where a list is asked for, which settles any doubt
 */
async function isFilter(file, isOnList) {
  try {
    const { content, format } = await peek(file);
    if (format) return true;
    if (content && content in SPREADSHEETS) return false;
    if (isOnList || content) return !isOnList;
    return !(TEXT_NAME.test(file.name) || (await isList(file)));
  } catch {
    // Whichever takes it says what is wrong with it.
    return !isOnList;
  }
}

/**
 * @param {File[]} files
 * @param {Element} place
 */
export async function takeDrop(files, place) {
  const isBuilding = location.hash === "#build";
  const isOnList = isBuilding || place.closest("#list-card") !== null;
  const verdicts = await Promise.all(files.map((file) => isFilter(file, isOnList)));
  const filters = files.filter((_, i) => verdicts[i]);
  const lists = files.filter((_, i) => !verdicts[i]);
  if (isBuilding && lists.length > 0) return buildList.hold(files);
  location.hash = "check";
  if (filters.length > 0) openFilter({ file: filters[0], others: filters.length - 1 });
  if (lists.length > 0) checkList.hold(lists);
}
