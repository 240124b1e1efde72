/* One pass over one list: from a descriptor, through iconv if need be, to batches of keys. */
#pragma once

#include <stdio.h>

#include "isobloom.h"

typedef enum flow { FLOW_ON, FLOW_ENOUGH, FLOW_FAILED } flow;

/* Reports a failure of the library. */
flow flow_after(isobloom_status status, const isobloom_error *error);

/* An empty batch comes before each wait for more input. */
typedef flow batch_handler(void *context, const isobloom_batch *batch);

typedef struct list_pass {
  const char *name;
  int descriptor;
  FILE *copy; /* takes the bytes as they are read, unless it is NULL */
  const char *key_type, *encoding;
  bool raw;
  bool repeated; /* an earlier pass gave the warnings */
  batch_handler *handle;
  void *context;
  uint64_t keys; /* handled so far */
} list_pass;

bool check_encoding(const char *encoding);
flow read_list(list_pass *pass);
