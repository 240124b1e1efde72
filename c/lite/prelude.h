/* Included before each file of isobloom/lite. It changes no result: it tells the optimiser what
 * cannot happen in this build, so that the code for it is left out. */
#pragma once

#include <stdint.h>

/* In JavaScript an unaligned read is a long sum of bytes, so it is written only once. */
__attribute__((noinline, used)) static inline uint64_t ibf_read64(const uint8_t *bytes);

#include "base/base.h"
#include "kinds/kinds.h"

/* With only two rows to choose from, a field in which they agree is a constant. */
extern const ibf_kind ibf_lite_classic, ibf_lite_static;
#define ibf_kind_of(header) ((header)->kind == IBF_STATIC ? &ibf_lite_static : &ibf_lite_classic)

#define IBF_USES_VECTORS false

/* A message that no caller takes is dropped, with its text. */
#define ibf_error_set(error, ...) ((error) ? ibf_error_set(error, __VA_ARGS__) : (void)0)
