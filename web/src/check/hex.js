// The form in which a filter is pasted as hex.
import { find } from "../base/dom.js";

const hexForm = find("#hex-form", HTMLFormElement);

/** @param {boolean} isOpen */
function showHexForm(isOpen) {
  hexForm.hidden = !isOpen;
  find("#show-hex").ariaExpanded = `${isOpen}`;
}

/** @param {HTMLElement} next takes the focus, if the form had it */
export function closeHexForm(next) {
  if (hexForm.contains(document.activeElement)) next.focus();
  showHexForm(false);
}

/** @param {number} offset in bytes */
export function selectTypo(offset) {
  const { hex } = hexForm;
  const at = new TextDecoder().decode(new TextEncoder().encode(hex.value).slice(0, offset)).length;
  showHexForm(true);
  hex.focus();
  hex.setSelectionRange(at, at + ([...hex.value.slice(at, at + 2)][0]?.length ?? 0));
}

/**
 * @param {(file: File) => void} onSubmit
 * @param {() => void} onEdit
 */
export function setUpHexForm(onSubmit, onEdit) {
  find("#show-hex").addEventListener("click", () => {
    showHexForm(Boolean(hexForm.hidden));
    hexForm.hex.focus();
  });
  hexForm.addEventListener("submit", () => onSubmit(new File([hexForm.hex.value], "Pasted hex")));
  hexForm.addEventListener("input", onEdit);
}
