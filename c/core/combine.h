/* Union, intersection and equality. The other filter comes as its header and then in pieces, since
 * it may lie in another memory. */
#pragma once

#include "kinds/kind.h"

/* Fails, naming the field and both values, unless the two can be combined. */
isobloom_status ibf_combine_check(const ibf_header *header, const ibf_header *other,
                                  isobloom_error *error);

/* A fitted filter takes no union that would double its error rate. Count the positions that each
 * piece would leave set, and check their sum. */
uint64_t ibf_count_union(const isobloom_filter *filter, ibf_piece other);
isobloom_status ibf_union_check(const ibf_header *header, uint64_t set_bits, isobloom_error *error);

/* These two are for filters that passed those checks. */
void ibf_combine_headers(isobloom_filter *filter, const ibf_header *other, ibf_operation operation);
void ibf_combine_piece(isobloom_filter *filter, ibf_piece other, ibf_operation operation);

/* Whether equal payloads would mean the same in both. */
bool ibf_outline_agrees(const isobloom_filter *filter, const ibf_outline *other);
