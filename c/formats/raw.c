/* The bare payload. The decoder takes its shape from the options. */
#include "formats/format.h"

const ibf_format ibf_format_raw = {.name = "raw"};
