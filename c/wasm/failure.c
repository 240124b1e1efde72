#include "wasm/export.h"

struct ibf_failure ibf_failure;

isobloom_status EXPORT(failureStatus)(void) {
  return ibf_failure.status;
}

const char *EXPORT(failureMessage)(void) {
  return ibf_failure.error.message;
}
