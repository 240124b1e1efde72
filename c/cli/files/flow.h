#pragma once

#include <stdbool.h>

/* How work on a stream goes on. After FLOW_ENOUGH it stops early, with no error. */
typedef enum flow { FLOW_ON, FLOW_ENOUGH, FLOW_FAILED } flow;

static inline flow flow_if(bool good) {
  return good ? FLOW_ON : FLOW_FAILED;
}
