/* The public calls of a builder. */
#include <stdlib.h>

#include "api/api.h"

struct isobloom_builder {
  ibf_builder core;
  ibf_run_store store;
  isobloom_filter *filter;
  bool is_spent;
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
  return folder ? ibf_spool_open(&builder->store.spool, folder, error) : ISOBLOOM_OK;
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
  if (builder->filter || builder->store.open_run || builder->store.runs) {
    return ISOBLOOM_OK;
  }
  isobloom_status status = ibf_builder_expect(&builder->core, keys, error);
  if (status == ISOBLOOM_OK && builder->core.adds_directly) {
    status = open_filter(builder, error);
  }
  builder->is_spent = status != ISOBLOOM_OK;
  return status;
}

/* Hashes some of the first keys into the open run. `taken` is their number, after a failure too. */
static isobloom_status gather_some(isobloom_builder *builder, const isobloom_key *keys,
                                   size_t count, size_t *taken, isobloom_error *error) {
  ibf_run_store *store = &builder->store;
  *taken = 0;
  IBF_TRY(ibf_run_store_make_room(store, &builder->core, error));
  ibf_digest digests[IBF_BATCH_KEYS];
  size_t room =
      IBF_MIN((IBF_RUN_DIGESTS - store->open_count) >> builder->core.is_wide, IBF_BATCH_KEYS);
  isobloom_status status =
      ibf_digest_batch(&builder->core.header, keys, IBF_MIN(count, room), digests, taken, error);
  store->open_count += (uint32_t)ibf_builder_pack(&builder->core, digests, *taken,
                                                  store->open_run + store->open_count);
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
    if (status != ISOBLOOM_OK) {
      ibf_error_locate(error, done + taken);
      return status;
    }
  }
  return ISOBLOOM_OK;
}

/* Runs the passes that are left, up to `stop`. */
static isobloom_status run_passes(isobloom_builder *builder, ibf_pass stop, isobloom_error *error) {
  ibf_builder *core = &builder->core;
  IBF_TRY(ibf_run_store_end(&builder->store, core, error));
  for (;;) {
    IBF_TRY(ibf_builder_next_pass(core, builder->store.count, error));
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
    IBF_TRY(ibf_pass_run(core, &builder->store, builder->filter, error));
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
        ibf_digest_batch(&core->header, keys + done, IBF_MIN(count - done, IBF_BATCH_KEYS), digests,
                         &digested, error);
    if (status != ISOBLOOM_OK) {
      ibf_error_locate(error, done + digested);
      return status;
    }
    IBF_TRY(ibf_solver_of(core)->exclude(core, digests, digested, error));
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

isobloom_status isobloom_builder_finish(isobloom_builder *builder, isobloom_filter **filter,
                                        isobloom_error *error) {
  *filter = NULL;
  IBF_TRY(require_unspent(builder, error));
  builder->is_spent = true;
  if (!builder->core.adds_directly) {
    IBF_TRY(run_passes(builder, IBF_BUILT, error));
  }
  ibf_run_store_free(&builder->store);
  *filter = builder->filter;
  builder->filter = NULL;
  return ISOBLOOM_OK;
}

void isobloom_builder_free(isobloom_builder *builder) {
  if (builder) {
    ibf_run_store_free(&builder->store);
    isobloom_free(builder->filter);
    free(builder->core.workspace);
    free(builder);
  }
}
