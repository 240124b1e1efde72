/* Exports the header's inline functions, for languages that load the shared library. */
#define ISOBLOOM_INLINE extern inline ISOBLOOM_API
#include "isobloom.h"
