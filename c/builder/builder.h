/* Building a filter from keys whose number is not known. */
#pragma once

#include "kinds/static/static.h"

/* --- A builder's host keeps digests in runs. Each is sorted into bins by its digests' top bits, so
 * that a job can read its share of every run and no more. */

enum { IBF_BIN_BITS = 10, IBF_BINS = 1 << IBF_BIN_BITS };

/* Bin b of a run is its digests from starts[b] up to starts[b + 1]. */
typedef struct ibf_bins {
  uint32_t starts[IBF_BINS + 1];
} ibf_bins;

void ibf_sort_into_bins(const ibf_short_digest *digests, uint32_t count, ibf_short_digest *sorted,
                        ibf_bins *bins);

/* For a run that stays in its order. */
void ibf_put_in_one_bin(uint32_t count, ibf_bins *bins);

/* --- Making a filter from keys whose number is not known. The host owns the memory and the loops:
 *
 *   ibf_builder_start
 *   unless it adds directly, for each run: ibf_builder_pack, ibf_builder_seal_run, and keep it
 *   ibf_builder_next_pass, until the pass is IBF_BUILT. In a pass:
 *     if ibf_builder_writes, open a new filter from `header`
 *     in IBF_ADDING, add every run's digests to it, by way of ibf_builder_unpack
 *     in the others, do the jobs with workers, and collect their totals
 */

typedef enum ibf_pass {
  IBF_COLLECTING,
  IBF_ADDING, /* of a kind that takes adds, now that its size is known */
  IBF_COUNTING_DISTINCT,
  IBF_SOLVING, /* it repeats, with a larger filter, in the rare case that it misses the rate */
  IBF_BUILT,
} ibf_pass;

/* What a pass finds out. They are integers, so that the order of the jobs cannot matter. */
typedef struct ibf_pass_totals {
  uint64_t keys, key_sum;
  uint64_t rates; /* the sum of the shards' error rates, where IBF_WHOLE_RATE is the target */
} ibf_pass_totals;

enum { IBF_WHOLE_RATE = 1 << 20 };

typedef struct ibf_builder {
  ibf_header header;        /* good for digesting keys from the start */
  isobloom_options options; /* in which the names of the shape are static strings */
  bool adds_directly;       /* the header is final: open the filter, and gather nothing */
  bool is_wide;             /* a digest takes two short ones */
  ibf_pass pass;
  uint64_t digests; /* that the pass expects: all that were gathered, or the distinct ones */
  /* A pass divides the range of digests into equal parts, which are bins or shards. */
  uint64_t parts;
  uint32_t parts_per_job, jobs;
  ibf_pass_totals totals;
  uint64_t key_sum;
  double aim;
  unsigned solutions;
} ibf_builder;

isobloom_status ibf_builder_start(ibf_builder *builder, const isobloom_options *given,
                                  isobloom_error *error);

/* Tells it how many keys will come, which may let it add them directly. */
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

/* `gathered` is the number of short digests in all runs. */
isobloom_status ibf_builder_next_pass(ibf_builder *builder, uint64_t gathered,
                                      isobloom_error *error);

static inline bool ibf_builder_writes(const ibf_builder *builder) {
  return builder->pass == IBF_ADDING || builder->pass == IBF_SOLVING;
}

void ibf_builder_collect(ibf_builder *builder, const ibf_pass_totals *totals);

/* The error for keys that do not spread as chance would have them. */
isobloom_status ibf_fail_crowded(isobloom_error *error);

/* --- Sorts digests and drops duplicates in one step: a hash table whose entries stay in order. */

/* No cluster grows this long by chance in a table that is at most half full. */
enum { IBF_LONGEST_CLUSTER = 1024 };

/* A stretch of a table of `all_slots` for every digest. It ignores those that belong elsewhere. */
typedef struct ibf_digest_set {
  ibf_short_digest *slots; /* room for `slot_count` + IBF_LONGEST_CLUSTER */
  uint64_t all_slots, first_slot;
  size_t slot_count;
  bool has_highest; /* the digest of all ones, which in a slot means that it is free */
} ibf_digest_set;

void ibf_digest_set_clear(ibf_digest_set *set);

/* False if the digests crowd together, and then the set is spoilt. */
bool ibf_digest_set_add(ibf_digest_set *set, const ibf_short_digest *digests, size_t count);

/* Moves the digests to the start of `slots`, in order, and returns their number. */
size_t ibf_digest_set_pack(ibf_digest_set *set);

/* --- Does jobs of a static filter's passes. Several workers can run at once. For a job:
 *
 *   ibf_worker_start_job
 *   ibf_worker_take, with every run's bins from `first_bin` up to `end_bin`, in any pieces
 *   ibf_worker_step, and write `shard` to the filter, until `is_done`. A step takes a few ms.
 */

typedef struct ibf_worker {
  const ibf_builder *builder;
  ibf_piece shard;        /* that the last step solved; often empty */
  ibf_pass_totals totals; /* of all its jobs */
  uint32_t first_bin, end_bin;
  bool is_done;
  bool is_packed;
  uint64_t part, end_part;
  ibf_digest_set set;
  const ibf_short_digest *next, *end; /* those of the packed set that are left */
} ibf_worker;

/* The memory that a worker needs for the present pass, from its own start on. */
uint64_t ibf_worker_bytes(const ibf_builder *builder);

void ibf_worker_open(ibf_worker *worker, const ibf_builder *builder);

void ibf_worker_start_job(ibf_worker *worker, uint32_t job);

isobloom_status ibf_worker_take(ibf_worker *worker, const ibf_short_digest *digests, size_t count,
                                isobloom_error *error);

isobloom_status ibf_worker_step(ibf_worker *worker, isobloom_error *error);
