// The state of some asynchronous work. Starting it again aborts the run before, and all drawing is
// from the state, so the result of earlier inputs can neither stay on screen nor arrive late.

/** @typedef {{ step: string, share: number }} Progress */
/** @typedef {{ signal: AbortSignal, report: (progress: Progress) => void }} TaskContext */

/**
 * At most one of these is set.
 * @template T
 * @typedef {{ progress?: Progress, value?: T, error?: Error }} State
 */

/** @template T */
export class Task {
  /** @type {State<T>} */
  state = {};
  #context = new AbortController();
  #draw;
  #bar;
  #drawProgress;

  /**
   * @param {(state: State<T>) => void} draw
   * @param {HTMLProgressElement} [bar] shown while it runs
   * @param {(progress: Progress) => void} [drawProgress] for each step, and each percent of one
   */
  constructor(draw, bar, drawProgress) {
    this.#bar = bar;
    this.#draw = draw;
    this.#drawProgress = drawProgress;
  }

  /** @param {State<T>} state */
  #set(state) {
    this.state = state;
    this.#draw(state);
    if (this.#bar) this.#bar.hidden = !state.progress;
  }

  clear() {
    this.#context.abort();
    this.#set({});
  }

  /**
   * @param {(context: TaskContext) => Promise<T | undefined>} work
   * @returns {Promise<State<T>>} how it ended; empty if the inputs changed first
   */
  async compute(work) {
    this.#context.abort();
    this.#context = new AbortController();
    const { signal } = this.#context;
    this.#set({ progress: { step: "", share: 0 } });
    let shown = { step: "", share: -1 };
    /** @param {Progress} progress */
    const report = (progress) => {
      const isNew = progress.step !== shown.step || Math.abs(progress.share - shown.share) >= 0.01;
      if (signal.aborted || !isNew) return;
      shown = progress;
      if (this.#bar) this.#bar.value = progress.share;
      this.#drawProgress?.(progress);
    };
    report({ step: "", share: 0 });
    const outcome = await work({ signal, report }).then(
      (value) => ({ value }),
      (error) => ({ error }),
    );
    if (signal.aborted) return {};
    this.#set(outcome);
    return outcome;
  }
}
