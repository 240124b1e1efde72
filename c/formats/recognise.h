/* Telling a format by its signature. Other input is never loaded on a guess. */
#pragma once

#include "formats/format.h"
#include "formats/sample.h"

/* Reads and checks the sample's head as one of `format`, and sets its size. */
isobloom_status ibf_try_head(const ibf_format *format, const ibf_sample *sample,
                             ibf_outline *outline, size_t *size);

/* The format whose signature it has; that whose head gives its length. Or 0. */
uint8_t ibf_format_by_signature(const ibf_sample *sample);
uint8_t ibf_format_by_length(const ibf_sample *sample);

/* Sets `format` if it is 0, and otherwise checks its signature. ISOBLOOM_TRUNCATED, with no
 * message, is input that ends inside a signature. */
isobloom_status ibf_recognise(const ibf_sample *sample, uint8_t *format, isobloom_error *error);

/* For input that `format` could not read. With no signature to catch a wrong file, this fails
 * with a better message if the input is plainly something else. */
isobloom_status ibf_rule_out_mixup(const ibf_sample *sample, uint8_t format, isobloom_error *error);

/* "json" or "html" for text that starts as those do; else NULL. */
const char *ibf_markup_of(const uint8_t *bytes, size_t size);

/* ISOBLOOM_NOT_A_FILTER, with what to do, for markup and for what the table of signatures knows. */
isobloom_status ibf_rule_out_other_content(const ibf_sample *sample, isobloom_error *error);
