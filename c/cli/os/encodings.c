#include <ctype.h>

#include "cli/os/os.h"

/* Systems differ in the case and the punctuation that they take in a name. */
static bool is_spelling_of(const char *given, const char *name) {
  for (; *given && *given != '/'; given++) {
    if (isalnum((unsigned char)*given) && tolower((unsigned char)*given) != *name++) {
      return false;
    }
  }
  return !*name;
}

bool os_encoding_lacks_order(const char *encoding) {
  static const char *const names[] = {"utf16", "utf32", "ucs2", "ucs4", "unicode", "wchart"};
  for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
    if (is_spelling_of(encoding, names[i])) {
      return true;
    }
  }
  return false;
}
