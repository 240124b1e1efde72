/* One job of a pass: sorting some digests, and counting or solving them. */
#include <string.h>

#include "builder/builder.h"

static inline bool is_highest(ibf_short_digest digest) {
  return (digest.low & digest.high) == UINT64_MAX;
}

static inline bool precedes(ibf_short_digest a, ibf_short_digest b) {
  return a.high < b.high || (a.high == b.high && a.low < b.low);
}

void ibf_digest_set_clear(ibf_digest_set *set) {
  memset(set->slots, 0xFF, (set->slot_count + IBF_LONGEST_CLUSTER) * sizeof *set->slots);
  set->has_highest = false;
}

static inline bool insert(ibf_short_digest *slot, ibf_short_digest digest) {
  const ibf_short_digest *limit = slot + IBF_LONGEST_CLUSTER;
  while (slot != limit && precedes(*slot, digest)) {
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

/* After the worker lie its set and, for solving, a shard and the solver's room. */
enum { SET_AT = (sizeof(ibf_worker) + 63) / 64 * 64 };

static uint64_t slots_per_part(const ibf_builder *builder) {
  return 2 * (builder->digests / builder->parts + 1);
}

static uint64_t shard_at(const ibf_builder *builder) {
  uint64_t slots = builder->parts_per_job * slots_per_part(builder) + IBF_LONGEST_CLUSTER;
  return SET_AT + slots * sizeof(ibf_short_digest);
}

static uint32_t max_shard_keys(const ibf_builder *builder) {
  return ibf_max_shard_keys((uint32_t)(builder->digests / builder->parts));
}

uint64_t ibf_worker_bytes(const ibf_builder *builder) {
  if (builder->pass == IBF_SOLVING) {
    return shard_at(builder) + IBF_MAX_SHARD_BYTES + ibf_solving_room(max_shard_keys(builder));
  }
  return shard_at(builder);
}

void ibf_worker_open(ibf_worker *worker, const ibf_builder *builder) {
  *worker = (ibf_worker){.builder = builder};
  worker->set.slots = (void *)((uint8_t *)worker + SET_AT);
}

void ibf_worker_start_job(ibf_worker *worker, uint32_t job) {
  const ibf_builder *builder = worker->builder;
  uint64_t parts = builder->parts;
  worker->part = (uint64_t)job * builder->parts_per_job;
  worker->end_part = IBF_MIN(worker->part + builder->parts_per_job, parts);
  worker->first_bin = (uint32_t)(worker->part * IBF_BINS / parts);
  worker->end_bin = (uint32_t)((worker->end_part * IBF_BINS + parts - 1) / parts);
  worker->is_packed = worker->is_done = false;
  uint64_t slots = slots_per_part(builder);
  worker->set.all_slots = parts * slots;
  worker->set.first_slot = worker->part * slots;
  worker->set.slot_count = (size_t)((worker->end_part - worker->part) * slots);
  ibf_digest_set_clear(&worker->set);
}

isobloom_status ibf_worker_take(ibf_worker *worker, const ibf_short_digest *digests, size_t count,
                                isobloom_error *error) {
  return ibf_digest_set_add(&worker->set, digests, count) ? ISOBLOOM_OK : ibf_fail_crowded(error);
}

static void count_keys(ibf_worker *worker) {
  uint64_t sum = 0;
  for (const ibf_short_digest *digest = worker->next; digest != worker->end; digest++) {
    sum += ibf_mix(digest->low + ibf_mix(digest->high));
  }
  worker->totals.keys += (uint64_t)(worker->end - worker->next);
  worker->totals.key_sum += sum;
  worker->is_done = true;
}

static isobloom_status solve_shard(ibf_worker *worker, isobloom_error *error) {
  const ibf_builder *builder = worker->builder;
  const ibf_short_digest *first = worker->next;
  uint64_t index = worker->part++;
  while (worker->next != worker->end &&
         ibf_shard_index(ibf_digest_of(0, worker->next->high), builder->parts) == index) {
    worker->next++;
  }
  size_t count = (size_t)(worker->next - first);
  uint32_t size = (uint32_t)builder->header.shard_bytes;
  uint8_t *shard = (uint8_t *)worker + shard_at(builder);
  if (count > max_shard_keys(builder) ||
      !ibf_shard_solve(first, (uint32_t)count, shard + IBF_MAX_SHARD_BYTES, shard, size)) {
    return ibf_fail_crowded(error);
  }
  ibf_write64(shard + IBF_SHARD_CHECKSUM_AT,
              ibf_shard_checksum(shard, size, builder->header.identity, index));
  worker->shard = (ibf_piece){index * size, shard, size};
  double rate = ibf_shard_rate(size, ibf_read16(shard + IBF_SHARD_BLOCKS_AT));
  worker->totals.rates += 1 + (uint64_t)(rate / builder->header.error_rate * IBF_WHOLE_RATE);
  worker->is_done = worker->part == worker->end_part;
  return ISOBLOOM_OK;
}

isobloom_status ibf_worker_step(ibf_worker *worker, isobloom_error *error) {
  worker->shard.size = 0;
  if (!worker->is_packed) {
    worker->is_packed = true;
    worker->next = worker->set.slots;
    worker->end = worker->next + ibf_digest_set_pack(&worker->set);
  } else if (worker->builder->pass == IBF_SOLVING) {
    return solve_shard(worker, error);
  } else {
    count_keys(worker);
  }
  return ISOBLOOM_OK;
}
