// The state of some asynchronous work. Starting it again aborts the run before, and all drawing is
// from the state, so the result of earlier inputs can neither stay on screen nor arrive late.

/** @typedef {(share: number, step?: string) => void} OnProgress */
/** @typedef {{ signal: AbortSignal, report: OnProgress }} TaskContext */

/**
 * At most one of these is set.
 * @template T
 * @typedef {{ isRunning?: boolean, value?: T, error?: Error }} State
 */

/** @template T */
export class Task {
  /** @type {State<T>} */
  state = {};
  #run = new AbortController();

  /**
   * @param {(state: State<T>) => void} draw
   * @param {HTMLProgressElement} [bar] shown while it runs
   * @param {OnProgress} [onProgress]
   */
  constructor(draw, bar, onProgress) {
    this.draw = draw;
    this.bar = bar;
    this.onProgress = onProgress;
  }

  /** @param {State<T>} state */
  #set(state) {
    this.state = state;
    this.draw(state);
    if (this.bar) this.bar.hidden = !state.isRunning;
  }

  clear() {
    this.#run.abort();
    this.#set({});
  }

  /**
   * @param {(context: TaskContext) => Promise<T | undefined>} work
   * @returns {Promise<State<T>>} how it ended; empty if the inputs changed first
   */
  async compute(work) {
    this.#run.abort();
    this.#run = new AbortController();
    const { signal } = this.#run;
    /** @type {OnProgress} */
    const report = (share, step) => {
      if (signal.aborted) return;
      if (this.bar) this.bar.value = share;
      this.onProgress?.(share, step);
    };
    this.#set({ isRunning: true });
    report(0);
    const outcome = await work({ signal, report }).then(
      (value) => ({ value }),
      (error) => ({ error }),
    );
    if (signal.aborted) return {};
    this.#set(outcome);
    return outcome;
  }
}
