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
  _Alignas(64) union {
    open_run run;
    ibf_worker worker;
  } space;
} builder_state;

_Static_assert(sizeof(ibf_builder) <= sizeof SCRATCH->headers, "a builder starts as a plan");

SHARE(BUILDER_BYTES, sizeof(ibf_builder));
SHARE(BUILDER_STATE_BYTES, sizeof(builder_state));
SHARE(RUN_DIGESTS, RUN_DIGESTS);
SHARE(RUN_BINS_AT, offsetof(builder_state, space.run.bins));
SHARE(RUN_BINS_BYTES, sizeof(ibf_bins));
SHARE(SHORT_DIGEST_BYTES, sizeof(ibf_short_digest));
SHARE(SOLVED_SHARD_AT, offsetof(builder_state, space.worker.shard));
SHARE(ADDING_PASS, IBF_ADDING);
SHARE(BUILT, IBF_BUILT);
SHARE_FIELD(BUILDER, addsDirectly, builder_state, builder.adds_directly);
SHARE_FIELD(BUILDER, jobs, builder_state, builder.jobs);
SHARE_FIELD(WORKER, firstBin, builder_state, space.worker.first_bin);
SHARE_FIELD(WORKER, endBin, builder_state, space.worker.end_bin);

int EXPORT(startBuilder)(const isobloom_options *options, ibf_builder *builder) {
  return outcome(ibf_builder_start(builder, options, FAILURE));
}

int EXPORT(expectKeys)(ibf_builder *builder, double keys) {
  return outcome(ibf_builder_expect(builder, (uint64_t)keys, FAILURE));
}

/* Adds the scratch space's digests to a run of this size, and returns its new size. */
size_t EXPORT(packDigests)(builder_state *self, size_t run_size, size_t count) {
  return run_size + ibf_builder_pack(&self->builder, SCRATCH->digests, count,
                                     self->space.run.digests + run_size);
}

const ibf_short_digest *EXPORT(sealRun)(builder_state *self, uint32_t run_size) {
  open_run *run = &self->space.run;
  return ibf_builder_seal_run(&self->builder, run->digests, run_size, run->spare, &run->bins);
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

double EXPORT(workingBytes)(const builder_state *self) {
  return (double)(offsetof(builder_state, space) + ibf_worker_bytes(&self->builder));
}

void EXPORT(startJob)(builder_state *self, uint32_t job) {
  ibf_worker_open(&self->space.worker, &self->builder);
  ibf_worker_start_job(&self->space.worker, job);
}

/* From the scratch space's input. */
int EXPORT(takeDigests)(builder_state *self, size_t count) {
  return outcome(
      ibf_worker_take(&self->space.worker, (const void *)SCRATCH->input, count, FAILURE));
}

/* Returns whether the job is done. */
int EXPORT(stepJob)(builder_state *self) {
  ibf_worker *worker = &self->space.worker;
  if (outcome(ibf_worker_step(worker, FAILURE))) {
    return FAILED;
  }
  if (worker->is_done) {
    ibf_builder_collect(&self->builder, &worker->totals);
  }
  return worker->is_done;
}
