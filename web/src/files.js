// How files come into the page, and go out.
import { make } from "./dom.js";

/** @typedef {(file: File) => void} Take */

/**
 * @param {HTMLInputElement} input
 * @param {Take} take
 */
export function onPick(input, take) {
  input.addEventListener("change", () => {
    if (input.files?.length) take(input.files[0]);
    // Or picking the same file again, once it is mended, would be no change.
    input.value = "";
  });
}

/**
 * Of zones within each other, the innermost gets the file.
 * @param {HTMLElement} zone
 * @param {Take} take
 */
export function onDrop(zone, take) {
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    zone.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      zone.classList.toggle("dropping", type === "dragover");
      const [file] = event.dataTransfer.files;
      if (type === "drop" && file) take(file);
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
