// How files come into the page, and go out.
import { make } from "./dom.js";

/** @typedef {(files: File[], place: Element) => void} Take */

/**
 * @param {HTMLInputElement} input
 * @param {Take} take
 */
export function onPick(input, take) {
  input.addEventListener("change", () => {
    if (input.files?.length) take([...input.files], input);
    // Or picking the same file again, once it is mended, would be no change.
    input.value = "";
  });
}

/**
 * @param {HTMLElement} zone
 * @param {Take} take
 */
export function onDrop(zone, take) {
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    zone.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      zone.classList.toggle("dropping", type === "dragover");
      const files = [...event.dataTransfer.files];
      if (type === "drop" && files.length) take(files, /** @type {Element} */ (event.target));
    });
  }
}

/** The browser may go on reading a download long after the click, so the latest stays valid. */
let downloadUrl = "";

/** @param {File} file */
export function download(file) {
  URL.revokeObjectURL(downloadUrl);
  downloadUrl = URL.createObjectURL(file);
  make("a", { href: downloadUrl, download: file.name }).click();
}

/**
 * A file's name without its endings, such as ".csv.gz", and the ending that tells its sort.
 * The stem has no character that a browser would replace, so code can name the download.
 * @param {File} file
 */
export function splitName({ name }) {
  const unpacked = name.replace(/\.gz$/i, "");
  const [, stem, ending = ".txt"] = /^(.+?)(\.\w+)?$/s.exec(unpacked) ?? ["", "keys"];
  return { stem: stem.replace(/["*/:<>?\\|]/g, "_"), ending };
}
