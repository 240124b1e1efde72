/* The public calls of a builder. It gathers its keys' digests in runs, on the heap or in a
 * temporary file, and then makes passes over them, on several threads for a static filter. */
#include <stdlib.h>

#include "api/api.h"

enum { RUN_BYTES = IBF_RUN_DIGESTS * sizeof(ibf_short_digest), READ_DIGESTS = 2048 };

typedef struct sealed_run {
  struct sealed_run *older;
  ibf_short_digest *digests; /* NULL if they are in the spool */
  uint64_t offset;
  ibf_bins bins;
} sealed_run;

struct isobloom_builder {
  ibf_builder core;
  isobloom_filter *filter;
  bool is_spent;
  ibf_short_digest *open_run, *spare;
  uint32_t open_count;
  sealed_run *runs; /* the newest, which leads to the others */
  uint64_t sealed_count;
  ibf_spool spool;
};

static isobloom_status open_filter(isobloom_builder *builder, isobloom_error *error) {
  isobloom_free(builder->filter);
  builder->filter = NULL;
  return ibf_storage_create(&builder->core.header, builder->core.options.max_bytes,
                            IBF_SEGMENT_SHIFT, &builder->filter, error);
}

static isobloom_status start_builder(isobloom_builder *builder, const isobloom_options *given,
                                     isobloom_error *error) {
  IBF_TRY(ibf_builder_start(&builder->core, given, error));
  if (builder->core.options.window != 0) {
    return ibf_fail(error, ISOBLOOM_WRONG_TYPE,
                    "a builder cannot be told the time: with a `window`, use isobloom_create");
  }
  if (builder->core.adds_directly) {
    return open_filter(builder, error);
  }
  const char *folder = builder->core.options.temporary_folder;
  return folder ? ibf_spool_open(&builder->spool, folder, error) : ISOBLOOM_OK;
}

isobloom_status isobloom_builder_create(const isobloom_options *options, isobloom_builder **builder,
                                        isobloom_error *error) {
  *builder = calloc(1, sizeof **builder);
  if (!*builder) {
    return ibf_out_of_memory(sizeof **builder, error);
  }
  isobloom_status status = start_builder(*builder, options, error);
  if (status != ISOBLOOM_OK) {
    isobloom_builder_free(*builder);
    *builder = NULL;
  }
  return status;
}

static isobloom_status require_unspent(const isobloom_builder *builder, isobloom_error *error) {
  return builder->is_spent ? ibf_fail(error, ISOBLOOM_UNSUPPORTED,
                                      "a builder that has finished can only be freed")
                           : ISOBLOOM_OK;
}

isobloom_status isobloom_builder_expect(isobloom_builder *builder, uint64_t keys,
                                        isobloom_error *error) {
  IBF_TRY(require_unspent(builder, error));
  /* Once keys were added, the hint is ignored, and the builder counts them itself. */
  if (builder->filter || builder->open_run || builder->runs) {
    return ISOBLOOM_OK;
  }
  isobloom_status status = ibf_builder_expect(&builder->core, keys, error);
  if (status == ISOBLOOM_OK && builder->core.adds_directly) {
    status = open_filter(builder, error);
  }
  builder->is_spent = status != ISOBLOOM_OK;
  return status;
}

/* --- Gathering digests. */

/* Allocates a run's buffer unless it exists. Untouched pages use no memory. */
static isobloom_status allocate_run(ibf_short_digest **buffer, isobloom_error *error) {
  *buffer = *buffer ? *buffer : malloc(RUN_BYTES);
  return *buffer ? ISOBLOOM_OK : ibf_out_of_memory(RUN_BYTES, error);
}

/* After a failure the open run is as it was. */
static isobloom_status seal_run(isobloom_builder *builder, bool spools, isobloom_error *error) {
  IBF_TRY(allocate_run(&builder->spare, error));
  sealed_run *run = malloc(sizeof *run);
  if (!run) {
    return ibf_out_of_memory(sizeof *run, error);
  }
  *run = (sealed_run){.older = builder->runs, .offset = builder->spool.size};
  ibf_short_digest *sealed = ibf_builder_seal_run(&builder->core, builder->open_run,
                                                  builder->open_count, builder->spare, &run->bins);
  if (spools) {
    isobloom_status status =
        ibf_spool_append(&builder->spool, sealed, builder->open_count * sizeof *sealed, error);
    if (status != ISOBLOOM_OK) {
      free(run);
      return status;
    }
  } else {
    run->digests = sealed;
    *(sealed == builder->spare ? &builder->spare : &builder->open_run) = NULL;
  }
  builder->runs = run;
  builder->sealed_count += builder->open_count;
  builder->open_count = 0;
  return ISOBLOOM_OK;
}

/* Hashes some of the first keys into the open run. `taken` is their number, after a failure too. */
static isobloom_status gather_some(isobloom_builder *builder, const isobloom_key *keys,
                                   size_t count, size_t *taken, isobloom_error *error) {
  *taken = 0;
  if (builder->open_count == IBF_RUN_DIGESTS) {
    IBF_TRY(seal_run(builder, builder->spool.folder != NULL, error));
  }
  IBF_TRY(allocate_run(&builder->open_run, error));
  ibf_digest digests[IBF_BATCH_KEYS];
  size_t room = (IBF_RUN_DIGESTS - builder->open_count) >> builder->core.is_wide;
  isobloom_status status =
      ibf_digest_batch(&builder->core.header, keys, IBF_MIN(count, room), digests, taken, error);
  builder->open_count += (uint32_t)ibf_builder_pack(&builder->core, digests, *taken,
                                                    builder->open_run + builder->open_count);
  return status;
}

isobloom_status isobloom_builder_add(isobloom_builder *builder, const isobloom_key *keys,
                                     size_t count, isobloom_error *error) {
  IBF_TRY(require_unspent(builder, error));
  if (builder->core.pass == IBF_EXCLUDING) {
    return ibf_fail(error, ISOBLOOM_UNSUPPORTED,
                    "a builder takes no more members after isobloom_builder_exact_for");
  }
  if (builder->core.adds_directly) {
    return isobloom_add_all(builder->filter, keys, count, NULL, error);
  }
  for (size_t done = 0, taken; done < count; done += taken) {
    isobloom_status status = gather_some(builder, keys + done, count - done, &taken, error);
    IBF_TRY(ibf_at_key(done + taken, status, error));
  }
  return ISOBLOOM_OK;
}

/* --- Passes over the runs. */

static isobloom_status add_run(const isobloom_builder *builder, const ibf_short_digest *run,
                               size_t count, isobloom_error *error) {
  for (size_t done = 0; done < count; done += IBF_BATCH_KEYS) {
    ibf_digest digests[IBF_BATCH_KEYS];
    uint8_t were_absent[IBF_BATCH_KEYS];
    size_t keys = ibf_builder_unpack(&builder->core, run + done,
                                     IBF_MIN(count - done, IBF_BATCH_KEYS), digests);
    IBF_TRY(ibf_filter_add(builder->filter, digests, keys, were_absent, &(size_t){0}, error));
  }
  return ISOBLOOM_OK;
}

/* Gives a worker the digests in its bins, on any thread. With no worker, it adds all to the filter.
 */
static isobloom_status read_runs(const isobloom_builder *builder, ibf_worker *worker,
                                 isobloom_error *error) {
  for (const sealed_run *run = builder->runs; run; run = run->older) {
    size_t end = run->bins.starts[worker ? worker->end_bin : IBF_BINS];
    for (size_t at = run->bins.starts[worker ? worker->first_bin : 0]; at < end;
         at += READ_DIGESTS) {
      ibf_short_digest buffer[READ_DIGESTS];
      size_t count = IBF_MIN(end - at, READ_DIGESTS);
      if (!run->digests) {
        IBF_TRY(ibf_spool_read(&builder->spool, run->offset + at * sizeof *buffer, buffer,
                               count * sizeof *buffer, error));
      }
      const ibf_short_digest *digests = run->digests ? run->digests + at : buffer;
      IBF_TRY(worker ? ibf_job_take(worker, digests, count, error)
                     : add_run(builder, digests, count, error));
    }
  }
  return ISOBLOOM_OK;
}

/* The memory of all workers together. It limits the number of threads. */
#define MAX_WORKER_BYTES (UINT64_C(160) << 20)

/* The state of one thread during a pass. */
typedef struct thread_state {
  const isobloom_builder *builder;
  atomic_uint *next_job;
  isobloom_status status;
  isobloom_error error;
  int cause;         /* the thread's errno, for the caller to restore */
  ibf_worker worker; /* last, since its memory follows it */
} thread_state;

static isobloom_status do_job(thread_state *thread, uint32_t job) {
  ibf_worker *worker = &thread->worker;
  ibf_job_start(worker, job);
  IBF_TRY(read_runs(thread->builder, worker, &thread->error));
  while (!worker->is_done) {
    IBF_TRY(ibf_job_step(worker, &thread->error));
    if (worker->shard.size > 0) {
      ibf_payload_write(thread->builder->filter, worker->shard);
    }
  }
  return ISOBLOOM_OK;
}

static void *run_thread(void *context) {
  thread_state *thread = context;
  uint32_t jobs = thread->worker.builder->jobs;
  for (uint32_t job; (job = atomic_fetch_add(thread->next_job, 1)) < jobs;) {
    thread->status = do_job(thread, job);
    if (thread->status != ISOBLOOM_OK) {
      thread->cause = errno;
      atomic_store(thread->next_job, jobs);
    }
  }
  return NULL;
}

static isobloom_status do_jobs(isobloom_builder *builder, isobloom_error *error) {
  ibf_builder *core = &builder->core;
  uint64_t bytes = offsetof(thread_state, worker) + ibf_worker_bytes(core);
  uint64_t wanted = IBF_MIN(IBF_MIN(core->options.threads, core->jobs),
                            IBF_MIN(IBF_MAX_THREADS, MAX_WORKER_BYTES / bytes));
  atomic_uint next_job = 0;
  void *threads[IBF_MAX_THREADS];
  unsigned count = 0;
  for (; count == 0 || count < wanted; count++) {
    thread_state *thread = threads[count] = bytes == (size_t)bytes ? malloc((size_t)bytes) : NULL;
    if (!thread) {
      break;
    }
    *thread = (thread_state){.builder = builder, .next_job = &next_job, .worker.builder = core};
  }
  if (count == 0) {
    return ibf_out_of_memory(bytes, error);
  }
  ibf_run_together(run_thread, threads, count);

  isobloom_status status = ISOBLOOM_OK;
  for (unsigned i = 0; i < count; i++) {
    thread_state *thread = threads[i];
    ibf_builder_collect(core, &thread->worker.totals);
    if (thread->status != ISOBLOOM_OK) {
      status = thread->status;
      errno = thread->cause;
      if (error) {
        *error = thread->error;
      }
    }
    free(thread);
  }
  return status;
}

static void free_buffers(isobloom_builder *builder) {
  free(builder->open_run);
  free(builder->spare);
  builder->open_run = builder->spare = NULL;
}

/* Runs the passes that are left, up to `stop`. */
static isobloom_status run_passes(isobloom_builder *builder, ibf_pass stop, isobloom_error *error) {
  ibf_builder *core = &builder->core;
  if (builder->open_count > 0) {
    IBF_TRY(seal_run(builder, false, error));
  }
  free_buffers(builder);
  for (;;) {
    IBF_TRY(ibf_builder_next_pass(core, builder->sealed_count, error));
    if (core->pass == stop) {
      return ISOBLOOM_OK;
    }
    uint64_t bytes = core->workspace_bytes;
    if (bytes > 0 && !core->workspace) {
      core->workspace = bytes == (size_t)bytes ? malloc((size_t)bytes) : NULL;
      IBF_TRY(core->workspace ? ISOBLOOM_OK : ibf_out_of_memory(bytes, error));
    }
    if (ibf_builder_writes(core)) {
      IBF_TRY(open_filter(builder, error));
    }
    IBF_TRY(core->pass == IBF_ADDING ? read_runs(builder, NULL, error) : do_jobs(builder, error));
  }
}

static isobloom_status exclude_keys(isobloom_builder *builder, const isobloom_key *keys,
                                    size_t count, isobloom_error *error) {
  ibf_builder *core = &builder->core;
  if (core->pass != IBF_EXCLUDING) {
    IBF_TRY(ibf_builder_make_exact(core, error));
    IBF_TRY(run_passes(builder, IBF_EXCLUDING, error));
  }
  for (size_t done = 0, digested; done < count; done += digested) {
    ibf_digest digests[IBF_BATCH_KEYS];
    isobloom_status status =
        ibf_digest_batch(&core->header, keys + done, count - done, digests, &digested, error);
    IBF_TRY(ibf_at_key(done + digested, status, error));
    IBF_TRY(ibf_exact_exclude(core, digests, digested, error));
  }
  return ISOBLOOM_OK;
}

isobloom_status isobloom_builder_exact_for(isobloom_builder *builder, const isobloom_key *keys,
                                           size_t count, isobloom_error *error) {
  IBF_TRY(require_unspent(builder, error));
  isobloom_status status = exclude_keys(builder, keys, count, error);
  builder->is_spent = status != ISOBLOOM_OK;
  return status;
}

static void free_runs(isobloom_builder *builder) {
  while (builder->runs) {
    sealed_run *run = builder->runs;
    builder->runs = run->older;
    free(run->digests);
    free(run);
  }
  free_buffers(builder);
  ibf_spool_close(&builder->spool);
}

isobloom_status isobloom_builder_finish(isobloom_builder *builder, isobloom_filter **filter,
                                        isobloom_error *error) {
  *filter = NULL;
  IBF_TRY(require_unspent(builder, error));
  builder->is_spent = true;
  if (!builder->core.adds_directly) {
    IBF_TRY(run_passes(builder, IBF_BUILT, error));
  }
  free_runs(builder);
  *filter = builder->filter;
  builder->filter = NULL;
  return ISOBLOOM_OK;
}

void isobloom_builder_free(isobloom_builder *builder) {
  if (builder) {
    free_runs(builder);
    isobloom_free(builder->filter);
    free(builder->core.workspace);
    free(builder);
  }
}
