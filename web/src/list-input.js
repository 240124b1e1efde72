// A list of keys that is typed, pasted, picked or dropped.
import { fillFromTemplate, find } from "./dom.js";
import { onDrop, onPick } from "./files.js";
import { encodingOf } from "./list-bytes.js";
import { showSize } from "./numbers.js";

/** A text area with more than this makes the page stutter, so a longer paste is held as a file. */
const MAX_PASTE = 100_000;
const TYPED_NAME = "keys.txt";

/**
 * The first lines show a header row, quotes or a second column at a glance.
 * @param {Blob} list
 */
async function previewOf(list) {
  const head = await list.slice(0, 400).arrayBuffer();
  const text = new TextDecoder(await encodingOf(list)).decode(head, { stream: true });
  const lines = text.trimEnd().split(/\r\n?|\n/);
  const more = lines.length > 4 || list.size > head.byteLength;
  return lines.slice(0, 4).join("\n") + (more ? "\n…" : "");
}

export class ListInput {
  /** @type {File | undefined} it takes the place of the text area */
  #held;

  /**
   * @param {HTMLElement} root
   * @param {() => void} [onChange]
   */
  constructor(root, onChange = () => {}) {
    fillFromTemplate(root, "#list-input");
    this.onChange = onChange;
    this.field = find(".field", HTMLElement, root);
    this.text = find("textarea", HTMLTextAreaElement, root);
    this.card = find(".held", HTMLElement, root);
    this.remove = find("button", HTMLElement, this.card);

    this.text.addEventListener("input", onChange);
    this.text.addEventListener("paste", (event) => this.#paste(event));
    this.remove.addEventListener("click", () => {
      this.hold(undefined);
      this.text.focus();
    });
    onPick(find("[type=file]", HTMLInputElement, root), (file) => this.hold(file));
    onDrop(root, (file) => this.hold(file));
  }

  /** The list, unless none was given. */
  get file() {
    return this.#held ?? (this.text.value ? new File([this.text.value], TYPED_NAME) : undefined);
  }

  /** @param {File | undefined} file */
  async hold(file) {
    this.#held = file;
    this.field.hidden = Boolean(file);
    this.card.hidden = !file;
    this.onChange();
    if (!file) return;
    find(".name", HTMLElement, this.card).textContent = file.name;
    find(".hint", HTMLElement, this.card).textContent = showSize(file.size);
    const preview = await previewOf(file).catch((error) => error.message);
    if (this.#held === file) find("pre", HTMLElement, this.card).textContent = preview;
  }

  /** @param {ClipboardEvent} event */
  #paste(event) {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (pasted.length <= MAX_PASTE) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = this.text;
    const parts = [value.slice(0, selectionStart), pasted, value.slice(selectionEnd)];
    this.hold(new File(parts, TYPED_NAME));
    this.remove.focus();
  }
}
