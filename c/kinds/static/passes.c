/* The passes that build a static filter: one counts the distinct digests, and the next solves each
 * shard. An exact filter has two more between them.
 *
 * 1. The count gives the smallest number and size of shards that should reach 0.98 times the error
 *    rate. A rate above 0.5 counts as 0.5. Beyond 256 shards, a shard has 8,192 bytes, or fewer at
 *    rates above 2%.
 * 2. A shard of n keys gets ceil((n + 12 + floor(n^2 / 2^21)) / 64) blocks, and at least 3. Each
 *    key is a linear equation over its slots, and Gaussian elimination solves them together. Free
 *    slots are 0, so the order of the keys does not matter.
 * 3. If the equations contradict each other, the shard's `attempt` is raised, and a block is added
 *    after every 16 attempts. One or two usually do.
 * 4. If the exact rate of all shards is above the target, a slightly larger filter is tried. */
#include "kinds/static/build.h"

/* --- The set of digests. */

static inline bool is_highest(ibf_short_digest digest) {
  return (digest.low & digest.high) == UINT64_MAX;
}

void ibf_digest_set_clear(ibf_digest_set *set) {
  memset(set->slots, 0xFF, (set->slot_count + IBF_LONGEST_CLUSTER) * sizeof *set->slots);
  set->has_highest = false;
}

static inline bool insert(ibf_short_digest *slot, ibf_short_digest digest) {
  const ibf_short_digest *limit = slot + IBF_LONGEST_CLUSTER;
  while (slot != limit && ibf_precedes(*slot, digest)) {
    slot++;
  }
  if (slot->high == digest.high && slot->low == digest.low) {
    return true;
  }
  for (; slot != limit && !is_highest(digest); slot++) {
    ibf_short_digest displaced = *slot;
    *slot = digest;
    digest = displaced;
  }
  return is_highest(digest);
}

bool ibf_digest_set_add(ibf_digest_set *set, const ibf_short_digest *digests, size_t count) {
  for (const ibf_short_digest *digest = digests; digest != digests + count; digest++) {
    uint64_t home = ibf_scale(digest->high, set->all_slots) - set->first_slot;
    if (home >= set->slot_count) {
      continue;
    }
    if (is_highest(*digest)) {
      set->has_highest = true;
    } else if (!insert(set->slots + home, *digest)) {
      return false;
    }
  }
  return true;
}

size_t ibf_digest_set_pack(ibf_digest_set *set) {
  ibf_short_digest *slots = set->slots;
  size_t count = 0;
  for (size_t i = 0, end = set->slot_count + IBF_LONGEST_CLUSTER; i < end; i++) {
    ibf_short_digest digest = slots[i];
    slots[count] = digest;
    count += !is_highest(digest);
  }
  /* The very last slot is never filled, so the highest digest now follows the others. */
  return count + set->has_highest;
}

/* --- The order of the passes. */

/* A job's digests should stay in the cache while they are sorted. */
enum { JOB_DIGESTS = 1 << 16 };

enum { MAX_SOLUTIONS = 8, TARGET_RATE = 1 << 20 };

isobloom_status ibf_fail_crowded(isobloom_error *error) {
  return ibf_fail(error, ISOBLOOM_OUT_OF_RANGE,
                  "too many keys fall into one shard of the static filter, as if they were chosen "
                  "to: build it with another `seed`");
}

static void begin_pass(ibf_builder *builder, ibf_pass pass, uint64_t digests, uint64_t parts) {
  builder->pass = pass;
  builder->digests = digests;
  builder->parts = parts;
  /* A job reads whole bins, so it takes at least a bin's worth. */
  uint64_t parts_per_job = 1 + parts / IBF_BINS + JOB_DIGESTS / (digests / parts + 1);
  builder->parts_per_job = (uint32_t)IBF_MIN(parts_per_job, parts);
  builder->jobs = (uint32_t)((parts + builder->parts_per_job - 1) / builder->parts_per_job);
  builder->totals = (ibf_pass_totals){0};
}

static isobloom_status begin_solving(ibf_builder *builder, isobloom_error *error) {
  ibf_header *header = &builder->header;
  if (builder->solutions++ == MAX_SOLUTIONS) {
    return ibf_fail_crowded(error);
  }
  IBF_TRY(header->is_exact ? ibf_exact_size(builder, error)
                           : ibf_static_size(header, builder->aim, error));
  /* The keys and the layout determine every byte of every shard. */
  header->identity = ibf_mix(ibf_mix(builder->key_sum + header->bits) + header->shard_bytes);
  begin_pass(builder, IBF_SOLVING, header->added, ibf_shard_count(header));
  return ibf_check_limit(ibf_payload_bytes(header), builder->options.max_bytes, error);
}

isobloom_status ibf_solver_next_pass(ibf_builder *builder, uint64_t collected,
                                     isobloom_error *error) {
  ibf_header *header = &builder->header;
  uint64_t allowed_rates = builder->parts * TARGET_RATE;
  switch (builder->pass) {
  case IBF_COLLECTING:
    begin_pass(builder, IBF_COUNTING_DISTINCT, collected, IBF_BINS);
    return ISOBLOOM_OK;
  case IBF_COUNTING_DISTINCT:
    header->capacity = header->added = builder->totals.keys;
    builder->key_sum = builder->totals.key_sum;
    builder->aim = header->error_rate;
    if (!header->is_exact) {
      return begin_solving(builder, error);
    }
    begin_pass(builder, IBF_PRESOLVING, header->added, header->added / IBF_EXACT_SHARD_KEYS + 1);
    builder->workspace_bytes = ibf_exact_workspace_bytes(builder);
    return ISOBLOOM_OK;
  case IBF_PRESOLVING:
    builder->pass = IBF_EXCLUDING;
    return ISOBLOOM_OK;
  case IBF_EXCLUDING:
    return begin_solving(builder, error);
  default:
    if (builder->totals.rates > allowed_rates) {
      builder->aim *= 0.98 * (double)allowed_rates / (double)builder->totals.rates;
      return begin_solving(builder, error);
    }
    builder->pass = IBF_BUILT;
    return ISOBLOOM_OK;
  }
}

/* --- One job: it sorts the digests of some parts, and counts or solves them. */

/* The set's slots follow the worker. When solving, a shard and the solver's room follow those. */
enum { SET_AT = (sizeof(ibf_worker) + 63) / 64 * 64 };

static uint64_t slots_per_part(const ibf_builder *builder) {
  return 2 * (builder->digests / builder->parts + 1);
}

static uint64_t shard_at(const ibf_builder *builder) {
  uint64_t slots = builder->parts_per_job * slots_per_part(builder) + IBF_LONGEST_CLUSTER;
  return SET_AT + slots * sizeof(ibf_short_digest);
}

uint64_t ibf_worker_bytes(const ibf_builder *builder) {
  if (builder->pass == IBF_COUNTING_DISTINCT) {
    return shard_at(builder);
  }
  /* A second ribbon has a block for each word that the first leaves. */
  uint32_t keys = builder->header.is_exact ? 8 * IBF_MAX_SHARD_BYTES : ibf_max_shard_keys(builder);
  return shard_at(builder) + IBF_MAX_SHARD_BYTES + ibf_solving_room(keys);
}

void ibf_job_start(ibf_worker *worker, uint32_t job) {
  const ibf_builder *builder = worker->builder;
  uint64_t parts = builder->parts;
  worker->part = (uint64_t)job * builder->parts_per_job;
  worker->end_part = IBF_MIN(worker->part + builder->parts_per_job, parts);
  worker->first_bin = (uint32_t)(worker->part * IBF_BINS / parts);
  worker->end_bin = (uint32_t)((worker->end_part * IBF_BINS + parts - 1) / parts);
  worker->is_done = false;
  worker->next = NULL;

  uint64_t slots = slots_per_part(builder);
  worker->set.slots = (void *)((uint8_t *)worker + SET_AT);
  worker->set.all_slots = parts * slots;
  worker->set.first_slot = worker->part * slots;
  worker->set.slot_count = (size_t)((worker->end_part - worker->part) * slots);
  ibf_digest_set_clear(&worker->set);
}

isobloom_status ibf_job_take(ibf_worker *worker, const ibf_short_digest *digests, size_t count,
                             isobloom_error *error) {
  return ibf_digest_set_add(&worker->set, digests, count) ? ISOBLOOM_OK : ibf_fail_crowded(error);
}

/* Solves the worker's next shard. False if its keys crowd together. */
static bool solve_shard(ibf_worker *worker) {
  const ibf_builder *builder = worker->builder;
  const ibf_header *header = &builder->header;
  const ibf_short_digest *first = worker->next;
  uint64_t index = worker->part++;
  worker->is_done = worker->part == worker->end_part;
  while (worker->next != worker->end &&
         ibf_shard_index(ibf_digest_of(0, worker->next->high), builder->parts) == index) {
    worker->next++;
  }
  uint32_t count = (uint32_t)(worker->next - first);
  uint32_t size = (uint32_t)header->shard_bytes;
  uint8_t *shard = (uint8_t *)worker + shard_at(builder);
  uint8_t *room = shard + IBF_MAX_SHARD_BYTES;
  if (count > ibf_max_shard_keys(builder)) {
    return false;
  }
  if (builder->pass == IBF_PRESOLVING) {
    return ibf_exact_presolve(builder, index, first, count, room);
  }
  if (!(header->is_exact ? ibf_exact_solve(builder, index, room, shard)
                         : ibf_shard_solve(first, count, room, shard, size))) {
    return false;
  }
  ibf_write64(shard + IBF_SHARD_CHECKSUM_AT,
              ibf_shard_checksum(shard, size, header->identity, index));
  worker->shard = (ibf_piece){index * size, shard, size};
  /* ibf_exact_size knew the final rate already. */
  if (!header->is_exact) {
    double rate = ibf_shard_rate(size, ibf_read16(shard + IBF_SHARD_BLOCKS_AT));
    worker->totals.rates += 1 + (uint64_t)(rate / header->error_rate * TARGET_RATE);
  }
  return true;
}

isobloom_status ibf_job_step(ibf_worker *worker, isobloom_error *error) {
  worker->shard.size = 0;
  if (!worker->next) {
    worker->next = worker->set.slots;
    worker->end = worker->next + ibf_digest_set_pack(&worker->set);
  } else if (worker->builder->pass == IBF_COUNTING_DISTINCT) {
    size_t count = (size_t)(worker->end - worker->next);
    worker->totals.keys += count;
    worker->totals.key_sum += ibf_digest_sum(worker->next, count);
    worker->is_done = true;
  } else if (!solve_shard(worker)) {
    return ibf_fail_crowded(error);
  }
  return ISOBLOOM_OK;
}
