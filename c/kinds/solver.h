/* A builder's state, and the solver in c/kinds/static, which makes a filter from all of its keys at
 * once. The builder itself is in c/builder. */
#pragma once

#include "kinds/kinds.h"

/* The 128 bits of a digest that every default scheme fits in. */
typedef struct ibf_short_digest {
  uint64_t low, high;
} ibf_short_digest;

/* The host keeps digests in runs. Each run is sorted into bins by the digests' top bits, so that a
 * job reads only its own share of every run. */
enum { IBF_BIN_BITS = 10, IBF_BINS = 1 << IBF_BIN_BITS };

typedef enum ibf_pass {
  IBF_COLLECTING,
  IBF_ADDING, /* the only pass of a kind that is not solved */
  IBF_COUNTING_DISTINCT,
  IBF_PRESOLVING, /* exact filters: solves the members into the workspace */
  IBF_EXCLUDING,  /* exact filters: the host streams the keys of `exactFor` */
  IBF_SOLVING,    /* repeats with a larger filter in the rare case that it misses the error rate */
  IBF_BUILT,
} ibf_pass;

/* Sums over a pass. They are integers, so that the order of the jobs cannot change them. */
typedef struct ibf_pass_totals {
  uint64_t keys, key_sum;
  uint64_t rates; /* of the shards, each in 2^-20ths of the target */
} ibf_pass_totals;

typedef struct ibf_builder {
  ibf_header header;        /* its scheme and key rules are final from the start */
  isobloom_options options; /* with names that are static strings */
  bool adds_directly;       /* the header is final: open the filter, and collect nothing */
  bool is_wide;             /* a digest takes two short ones */
  ibf_pass pass;
  uint32_t jobs;
  ibf_pass_totals totals;
  /* Memory that the solver keeps from pass to pass. The host sets the pointer. */
  uint8_t *workspace;
  uint64_t workspace_bytes;
  /* The rest is the solver's own. A pass cuts the range of digests into equal parts. */
  uint64_t digests, parts;
  uint32_t parts_per_job;
  uint64_t key_sum;
  double aim;
  unsigned solutions;
} ibf_builder;

/* No cluster grows this long by chance in a table that is at most half full. */
enum { IBF_LONGEST_CLUSTER = 1024 };

/* A hash table whose entries stay in order, so it sorts digests and drops duplicates in one step.
 * It is a window on a table of `all_slots`, and ignores digests that fall outside the window. */
typedef struct ibf_digest_set {
  ibf_short_digest *slots; /* room for `slot_count` + IBF_LONGEST_CLUSTER */
  uint64_t all_slots, first_slot;
  size_t slot_count;
  bool has_highest; /* the digest of all ones, which in a slot means that it is free */
} ibf_digest_set;

/* One thread's state in a pass. The solver's buffers follow it. */
typedef struct ibf_worker {
  const ibf_builder *builder; /* the host sets this, and zeroes the rest */
  ibf_piece shard;            /* what the last step solved; often empty */
  ibf_pass_totals totals;     /* of all its jobs */
  uint32_t first_bin, end_bin;
  bool is_done;
  /* The rest is the solver's own. */
  uint64_t part, end_part;
  ibf_digest_set set;
  const ibf_short_digest *next, *end; /* what is left of the packed set; NULL until it is packed */
} ibf_worker;

isobloom_status ibf_solver_next_pass(ibf_builder *builder, uint64_t collected,
                                     isobloom_error *error);

/* The memory that a worker needs in the present pass, its ibf_worker included. */
uint64_t ibf_worker_bytes(const ibf_builder *builder);

/* Several workers can run at once. The host starts each job, and has it take every run's bins from
 * `first_bin` up to `end_bin`, in any pieces. Then it steps, and writes `shard` to the filter,
 * until `is_done`. A step takes a few ms. */
void ibf_job_start(ibf_worker *worker, uint32_t job);
isobloom_status ibf_job_take(ibf_worker *worker, const ibf_short_digest *digests, size_t count,
                             isobloom_error *error);
isobloom_status ibf_job_step(ibf_worker *worker, isobloom_error *error);

/* In IBF_EXCLUDING: these keys must be absent, unless they are members. */
isobloom_status ibf_exact_exclude(const ibf_builder *builder, const ibf_digest *digests,
                                  size_t count, isobloom_error *error);
