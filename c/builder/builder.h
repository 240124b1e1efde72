/* Building a filter from keys whose number is not known. The host owns the memory and the loops:
 *
 *   ibf_builder_start
 *   unless it adds directly, for each run: ibf_builder_pack, ibf_builder_seal_run, and keep the run
 *   ibf_builder_next_pass, until the pass is IBF_BUILT. In a pass:
 *     provide `workspace_bytes`, and if ibf_builder_writes, open a new filter from `header`
 *     in IBF_ADDING, add every run's digests to it, by way of ibf_builder_unpack
 *     in IBF_EXCLUDING, give the solver the keys of `exactFor`
 *     in the others, do the solver's jobs, and collect their totals
 */
#pragma once

#include "kinds/solver.h"

/* Bin b of a run is its digests from starts[b] up to starts[b + 1]. */
typedef struct ibf_bins {
  uint32_t starts[IBF_BINS + 1];
} ibf_bins;

isobloom_status ibf_builder_start(ibf_builder *builder, const isobloom_options *given,
                                  isobloom_error *error);

/* Before the first pass: has the filter be exact for the keys that IBF_EXCLUDING will get. */
isobloom_status ibf_builder_make_exact(ibf_builder *builder, isobloom_error *error);

/* With the number of keys known, a kind of fixed size can be planned now and set `adds_directly`.
 */
isobloom_status ibf_builder_expect(ibf_builder *builder, uint64_t keys, isobloom_error *error);

/* Copies digests into a run, and returns how many short digests they take there. */
size_t ibf_builder_pack(const ibf_builder *builder, const ibf_digest *digests, size_t count,
                        ibf_short_digest *run);

/* The reverse, for a `count` of short digests that cuts no digest in two. */
size_t ibf_builder_unpack(const ibf_builder *builder, const ibf_short_digest *run, size_t count,
                          ibf_digest *digests);

/* Returns the run as it is to be kept: `digests` itself, or a sorted copy in `spare`. */
ibf_short_digest *ibf_builder_seal_run(const ibf_builder *builder, ibf_short_digest *digests,
                                       uint32_t count, ibf_short_digest *spare, ibf_bins *bins);

/* `collected` is the number of short digests in all runs. */
isobloom_status ibf_builder_next_pass(ibf_builder *builder, uint64_t collected,
                                      isobloom_error *error);

static inline bool ibf_builder_writes(const ibf_builder *builder) {
  return builder->pass == IBF_ADDING || builder->pass == IBF_SOLVING;
}

void ibf_builder_collect(ibf_builder *builder, const ibf_pass_totals *totals);
