/* The exports on builders. A builder lies at the start of its memory, and its `space` follows. */
#include "builder/builder.h"
#include "wasm/export.h"
#include "wasm/scratch.h"

enum { RUN_DIGESTS = 1 << 16 };

typedef struct open_run {
  ibf_bins bins;
  ibf_short_digest digests[RUN_DIGESTS], spare[RUN_DIGESTS];
} open_run;

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): JavaScript reads the builder first */
typedef struct builder_state {
  ibf_builder builder;
  uint32_t run_size;
  _Alignas(64) union {
    open_run run;
    ibf_worker worker;
  } space;
} builder_state;

_Static_assert(sizeof(ibf_builder) <= sizeof SCRATCH->headers, "a builder starts as a plan");

SHARE(BUILDER_BYTES, sizeof(ibf_builder));
SHARE(BUILDER_STATE_BYTES, sizeof(builder_state));
SHARE(RUN_BINS_AT, offsetof(builder_state, space.run.bins));
SHARE(RUN_BINS_BYTES, sizeof(ibf_bins));
SHARE(SHORT_DIGEST_BYTES, sizeof(ibf_short_digest));
SHARE(SOLVED_SHARD_AT, offsetof(builder_state, space.worker.shard));
SHARE(ADDING_PASS, IBF_ADDING);
SHARE(EXCLUDING_PASS, IBF_EXCLUDING);
SHARE(BUILT, IBF_BUILT);
SHARE_FIELD(BUILDER, jobs, builder_state, builder.jobs);
SHARE_FIELD(BUILDER, firstBin, builder_state, space.worker.first_bin);
SHARE_FIELD(BUILDER, endBin, builder_state, space.worker.end_bin);

int EXPORT(startBuilder)(const isobloom_options *options, ibf_builder *builder) {
  return outcome(ibf_builder_start(builder, options, FAILURE));
}

/* A negative `keys` is unknown. Returns whether the builder adds directly. */
int EXPORT(expectKeys)(ibf_builder *builder, double keys, bool is_exact) {
  if ((is_exact && outcome(ibf_builder_make_exact(builder, FAILURE))) ||
      (keys >= 0 && outcome(ibf_builder_expect(builder, (uint64_t)keys, FAILURE)))) {
    return FAILED;
  }
  return builder->adds_directly;
}

/* Adds the scratch space's digests to the open run, or in IBF_EXCLUDING gives them to the solver.
 * Returns whether the run must be sealed, since another batch might not fit. */
int EXPORT(packDigests)(builder_state *self, size_t count) {
  const ibf_builder *builder = &self->builder;
  if (builder->pass == IBF_EXCLUDING) {
    return outcome(ibf_exact_exclude(builder, SCRATCH->digests, count, FAILURE));
  }
  self->run_size +=
      ibf_builder_pack(builder, SCRATCH->digests, count, self->space.run.digests + self->run_size);
  return (RUN_DIGESTS - self->run_size) * sizeof(ibf_short_digest) < sizeof SCRATCH->digests;
}

const ibf_short_digest *EXPORT(sealRun)(builder_state *self) {
  open_run *run = &self->space.run;
  uint32_t size = self->run_size;
  self->run_size = 0;
  return ibf_builder_seal_run(&self->builder, run->digests, size, run->spare, &run->bins);
}

/* Returns an ibf_pass. */
int EXPORT(nextPass)(builder_state *self, double gathered) {
  ibf_builder *builder = &self->builder;
  return outcome(ibf_builder_next_pass(builder, (uint64_t)gathered, FAILURE)) ? FAILED
                                                                              : (int)builder->pass;
}

bool EXPORT(passWrites)(const builder_state *self) {
  return ibf_builder_writes(&self->builder);
}

/* From the scratch space's input to its digests. Returns their number. */
size_t EXPORT(unpackDigests)(const builder_state *self, size_t count) {
  return ibf_builder_unpack(&self->builder, (const void *)SCRATCH->input, count, SCRATCH->digests);
}

/* The worker is followed by the workspace, whose offset stays the same from IBF_PRESOLVING on. */
static uint64_t workspace_offset(const builder_state *self) {
  return offsetof(builder_state, space) + ibf_worker_bytes(&self->builder);
}

double EXPORT(workingBytes)(const builder_state *self) {
  return (double)(workspace_offset(self) + self->builder.workspace_bytes);
}

void EXPORT(startJob)(builder_state *self, uint32_t job) {
  self->builder.workspace = (uint8_t *)self + workspace_offset(self);
  self->space.worker = (ibf_worker){.builder = &self->builder};
  ibf_job_start(&self->space.worker, job);
}

/* From the scratch space's input. */
int EXPORT(takeDigests)(builder_state *self, size_t count) {
  return outcome(ibf_job_take(&self->space.worker, (const void *)SCRATCH->input, count, FAILURE));
}

/* Returns whether the job is done. */
int EXPORT(stepJob)(builder_state *self) {
  ibf_worker *worker = &self->space.worker;
  if (outcome(ibf_job_step(worker, FAILURE))) {
    return FAILED;
  }
  if (worker->is_done) {
    ibf_builder_collect(&self->builder, &worker->totals);
  }
  return worker->is_done;
}
