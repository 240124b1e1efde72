// What the command's two threads and its C agree on.

// Indexes into the memory that the threads share:

/** 1 once the main thread has answered the worker. */
export const ANSWERED = 0;
/** The number of the first signal that was caught. */
export const SIGNAL = 1;

// The enums of c/cli/os.h and c/posix, which test/core/enums.test.js compares with these:

/** os_decoding */
export const DECODINGS = { decoded: 0, more: 1, cutShort: 2, damaged: 3 };
/** ibf_turn */
export const TURNS = { taken: 0, waiting: 1, holderLives: 2 };
