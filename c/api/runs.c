/* A builder's runs, in memory or in a temporary file, and the threads that read them. */
#include <errno.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "api/api.h"
#include "filter/filter.h"

enum { RUN_BYTES = IBF_RUN_DIGESTS * sizeof(ibf_short_digest) };

typedef struct ibf_run {
  struct ibf_run *older;
  ibf_short_digest *digests; /* NULL if they are in the spool */
  uint64_t offset;
  ibf_bins bins;
} ibf_run;

/* Allocates a run's buffer unless it exists. Untouched pages use no memory. */
static isobloom_status allocate_run(ibf_short_digest **buffer, isobloom_error *error) {
  *buffer = *buffer ? *buffer : malloc(RUN_BYTES);
  return *buffer ? ISOBLOOM_OK : ibf_out_of_memory(RUN_BYTES, error);
}

static isobloom_status seal_run(ibf_run_store *store, const ibf_builder *builder, bool spools,
                                isobloom_error *error) {
  IBF_TRY(allocate_run(&store->spare, error));
  ibf_run *run = malloc(sizeof *run);
  if (!run) {
    return ibf_out_of_memory(sizeof *run, error);
  }
  *run = (ibf_run){.older = store->runs, .offset = store->spool.size};
  ibf_short_digest *sealed =
      ibf_builder_seal_run(builder, store->open_run, store->open_count, store->spare, &run->bins);
  if (spools) {
    isobloom_status status =
        ibf_spool_append(&store->spool, sealed, store->open_count * sizeof *sealed, error);
    if (status != ISOBLOOM_OK) {
      free(run);
      return status;
    }
  } else {
    run->digests = sealed;
    *(sealed == store->spare ? &store->spare : &store->open_run) = NULL;
  }
  store->runs = run;
  store->count += store->open_count;
  store->open_count = 0;
  return ISOBLOOM_OK;
}

isobloom_status ibf_run_store_make_room(ibf_run_store *store, const ibf_builder *builder,
                                        isobloom_error *error) {
  if (store->open_count == IBF_RUN_DIGESTS) {
    IBF_TRY(seal_run(store, builder, store->spool.folder != NULL, error));
  }
  return allocate_run(&store->open_run, error);
}

static void free_buffers(ibf_run_store *store) {
  free(store->open_run);
  free(store->spare);
  store->open_run = store->spare = NULL;
}

isobloom_status ibf_run_store_end(ibf_run_store *store, const ibf_builder *builder,
                                  isobloom_error *error) {
  if (store->open_count > 0) {
    IBF_TRY(seal_run(store, builder, false, error));
  }
  free_buffers(store);
  return ISOBLOOM_OK;
}

/* A callback that gets up to IBF_READ_DIGESTS digests at a time. */
typedef isobloom_status ibf_digest_taker(void *context, const ibf_short_digest *digests,
                                         size_t count, isobloom_error *error);

/* Passes every run's bins from `first_bin` up to `end_bin` to `take`. It is thread-safe. */
static isobloom_status run_store_read(const ibf_run_store *store, uint32_t first_bin,
                                      uint32_t end_bin, ibf_digest_taker *take, void *context,
                                      isobloom_error *error) {
  for (const ibf_run *run = store->runs; run; run = run->older) {
    size_t end = run->bins.starts[end_bin];
    for (size_t at = run->bins.starts[first_bin]; at < end; at += IBF_READ_DIGESTS) {
      ibf_short_digest buffer[IBF_READ_DIGESTS];
      size_t count = IBF_MIN(end - at, IBF_READ_DIGESTS);
      if (!run->digests) {
        IBF_TRY(ibf_spool_read(&store->spool, run->offset + at * sizeof *buffer, buffer,
                               count * sizeof *buffer, error));
      }
      IBF_TRY(take(context, run->digests ? run->digests + at : buffer, count, error));
    }
  }
  return ISOBLOOM_OK;
}

void ibf_run_store_free(ibf_run_store *store) {
  while (store->runs) {
    ibf_run *run = store->runs;
    store->runs = run->older;
    free(run->digests);
    free(run);
  }
  free_buffers(store);
  ibf_spool_close(&store->spool);
}

/* The memory of all workers together. It limits the number of threads. */
#define MAX_WORKER_BYTES (UINT64_C(160) << 20)

/* The state of one thread during a pass. */
typedef struct thread_state {
  const ibf_run_store *store;
  isobloom_filter *filter;
  atomic_uint *next_job;
  isobloom_status status;
  isobloom_error error;
  int cause;         /* the thread's errno, for the caller to restore */
  ibf_worker worker; /* last, since its memory follows it */
} thread_state;

static isobloom_status feed_worker(void *worker, const ibf_short_digest *digests, size_t count,
                                   isobloom_error *error) {
  return ibf_solver_of(((ibf_worker *)worker)->builder)->take(worker, digests, count, error);
}

static isobloom_status do_job(thread_state *thread, uint32_t job) {
  ibf_worker *worker = &thread->worker;
  const ibf_solver *solver = ibf_solver_of(worker->builder);
  solver->start_job(worker, job);
  IBF_TRY(run_store_read(thread->store, worker->first_bin, worker->end_bin, feed_worker, worker,
                         &thread->error));
  while (!worker->is_done) {
    IBF_TRY(solver->step(worker, &thread->error));
    if (worker->shard.size > 0) {
      ibf_payload_write(thread->filter, worker->shard);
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

static isobloom_status do_jobs(ibf_builder *builder, const ibf_run_store *store,
                               isobloom_filter *filter, isobloom_error *error) {
  uint64_t bytes = offsetof(thread_state, worker) + ibf_solver_of(builder)->worker_bytes(builder);
  uint64_t wanted = IBF_MIN(IBF_MIN(builder->options.threads, builder->jobs),
                            IBF_MIN(IBF_MAX_THREADS, MAX_WORKER_BYTES / bytes));
  atomic_uint next_job = 0;
  void *threads[IBF_MAX_THREADS];
  unsigned count = 0;
  for (; count == 0 || count < wanted; count++) {
    thread_state *thread = threads[count] = bytes == (size_t)bytes ? malloc((size_t)bytes) : NULL;
    if (!thread) {
      break;
    }
    *thread = (thread_state){.store = store, .filter = filter, .next_job = &next_job};
    thread->worker.builder = builder;
  }
  if (count == 0) {
    return ibf_out_of_memory(bytes, error);
  }
  ibf_run_together(run_thread, threads, count);

  isobloom_status status = ISOBLOOM_OK;
  for (unsigned i = 0; i < count; i++) {
    thread_state *thread = threads[i];
    ibf_builder_collect(builder, &thread->worker.totals);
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

typedef struct add_target {
  const ibf_builder *builder;
  isobloom_filter *filter;
} add_target;

static isobloom_status add_run(void *context, const ibf_short_digest *run, size_t count,
                               isobloom_error *error) {
  const add_target *to = context;
  for (size_t done = 0; done < count; done += IBF_BATCH_KEYS) {
    ibf_digest digests[IBF_BATCH_KEYS];
    uint8_t were_absent[IBF_BATCH_KEYS];
    size_t keys =
        ibf_builder_unpack(to->builder, run + done, IBF_MIN(count - done, IBF_BATCH_KEYS), digests);
    IBF_TRY(ibf_filter_add(to->filter, digests, keys, were_absent, &(size_t){0}, error));
  }
  return ISOBLOOM_OK;
}

isobloom_status ibf_pass_run(ibf_builder *builder, const ibf_run_store *store,
                             isobloom_filter *filter, isobloom_error *error) {
  return builder->pass == IBF_ADDING
             ? run_store_read(store, 0, IBF_BINS, add_run, &(add_target){builder, filter}, error)
             : do_jobs(builder, store, filter, error);
}
