// The values of enums in c/cli/os/os.h and c/posix/lock.h.
// test/core/enums.test.js has the compiler compare them.

/** os_wait */
export const WAITS = { ready: 0, timedOut: 1, signalled: 2 };
/** os_decoding */
export const DECODINGS = { decoded: 0, cutShort: 2, damaged: 3 };
/** ibf_turn */
export const TURNS = { taken: 0, waiting: 1, holderLives: 2 };
