/* The public calls on keys. */
#include <stdlib.h>

#include "api/api.h"
#include "filter/filter.h"
#include "kinds/classic/classic.h"

isobloom_status ibf_digest_batch(const ibf_header *header, const isobloom_key *keys, size_t count,
                                 ibf_digest *digests, size_t *digested, isobloom_error *error) {
  uint8_t small_room[2048];
  size_t needed = ibf_keys_room(header, keys, count);
  uint8_t *room = needed > sizeof small_room ? malloc(needed) : small_room;
  if (!room) {
    *digested = 0;
    return ibf_out_of_memory(needed, error);
  }
  isobloom_status status = ibf_digest_keys(header, keys, count, room, digests, digested, error);
  if (room != small_room) {
    free(room);
  }
  return status;
}

/* Out of line, so that the common case of add and has stays small. */
__attribute__((noinline)) static isobloom_status digest_one(const isobloom_filter *filter,
                                                            isobloom_key key, ibf_digest *one,
                                                            isobloom_error *error) {
  const ibf_header *header = &filter->header;
  if (ibf_key_is_integer(key) || ibf_key_is_plain(ibf_plain_forms(header), key)) {
    return ibf_key_digest(header, key, NULL, one, error);
  }
  size_t digested;
  return ibf_digest_batch(header, &key, 1, one, &digested, error);
}

IBF_HASHES_INLINE __attribute__((noinline)) static isobloom_status
add_one(isobloom_filter *filter, isobloom_key key, bool *was_absent, isobloom_error *error) {
  ibf_header *header = &filter->header;
  uint8_t absent;
  if (ibf_key_is_plain(filter->inlined_add_forms, key)) {
    header->added++;
    absent = ibf_inlined_set(filter->payload, header->bits, header->hashes,
                             ibf_xxh128_usual(key.data, key.size, header->seed));
  } else {
    ibf_digest one;
    size_t done;
    IBF_TRY(digest_one(filter, key, &one, error));
    IBF_TRY(ibf_storage_add(filter, &one, 1, &absent, &done, error));
  }
  if (was_absent) {
    *was_absent = absent;
  }
  return ISOBLOOM_OK;
}

IBF_HASHES_INLINE __attribute__((noinline)) static isobloom_status
keys_has_one(const isobloom_filter *filter, isobloom_key key, bool *present,
             isobloom_error *error) {
  const ibf_header *header = &filter->header;
  if (ibf_key_is_plain(filter->inlined_forms, key)) {
    *present = ibf_inlined_test(filter->payload, header->bits, header->hashes,
                                ibf_xxh128_usual(key.data, key.size, header->seed));
    return ISOBLOOM_OK;
  }
  ibf_digest one;
  uint8_t answer;
  IBF_TRY(digest_one(filter, key, &one, error));
  ibf_filter_has(filter, &one, 1, &answer);
  *present = answer;
  return ISOBLOOM_OK;
}

/* These two only choose, so that they save no registers on the way to a direct call. */
isobloom_status isobloom_add(isobloom_filter *filter, isobloom_key key, bool *was_absent,
                             isobloom_error *error) {
  return ibf_key_fits(filter->direct_add_forms, key)
             ? filter->prober->direct->add(filter, key, was_absent)
             : add_one(filter, key, was_absent, error);
}

isobloom_status isobloom_has(const isobloom_filter *filter, isobloom_key key, bool *present,
                             isobloom_error *error) {
  return ibf_key_fits(filter->direct_forms, key) ? filter->prober->direct->has(filter, key, present)
                                                 : keys_has_one(filter, key, present, error);
}

isobloom_status isobloom_remove(isobloom_filter *filter, isobloom_key key, bool *was_present,
                                isobloom_error *error) {
  ibf_digest one;
  IBF_TRY(ibf_filter_can(filter, ISOBLOOM_CAN_REMOVE, error));
  IBF_TRY(digest_one(filter, key, &one, error));
  bool present = ibf_filter_remove(filter, &one);
  if (was_present) {
    *was_present = present;
  }
  return ISOBLOOM_OK;
}

isobloom_status isobloom_count(const isobloom_filter *filter, isobloom_key key, unsigned *count,
                               isobloom_error *error) {
  ibf_digest one;
  IBF_TRY(ibf_filter_can(filter, ISOBLOOM_CAN_REMOVE, error));
  IBF_TRY(digest_one(filter, key, &one, error));
  *count = filter->prober->count(filter, &one);
  return ISOBLOOM_OK;
}

/* Adds some of the first keys. `done` is how many: after a failure, those that came before it. */
static isobloom_status add_batch(isobloom_filter *filter, const isobloom_key *keys, size_t count,
                                 uint8_t *were_absent, size_t *done, isobloom_error *error) {
  if (filter->direct_add_forms) {
    *done = filter->prober->direct->add_each(filter, keys, count, were_absent);
    if (*done > 0) {
      return ISOBLOOM_OK;
    }
  }
  ibf_digest digests[IBF_BATCH_KEYS];
  size_t digested;
  isobloom_status status = ibf_digest_batch(&filter->header, keys, IBF_MIN(count, IBF_BATCH_KEYS),
                                            digests, &digested, error);
  IBF_TRY(ibf_storage_add(filter, digests, digested, were_absent, done, error));
  return status;
}

/* Either of `answers` and `total` may be NULL. */
static isobloom_status add_keys(isobloom_filter *filter, const isobloom_key *keys, size_t count,
                                uint8_t *answers, size_t *total, isobloom_error *error) {
  isobloom_status status = ibf_filter_can(filter, ISOBLOOM_CAN_ADD, error);
  size_t done = 0;
  size_t absent_total = 0;
  for (size_t taken; done < count && status == ISOBLOOM_OK; done += taken) {
    uint8_t spare[8 * IBF_BATCH_KEYS]; /* a direct call is slow to start and to end */
    uint8_t *absent = answers ? answers + done : spare;
    status =
        add_batch(filter, keys + done, IBF_MIN(count - done, sizeof spare), absent, &taken, error);
    for (size_t i = 0; total && i < taken; i++) {
      absent_total += absent[i];
    }
  }
  if (total) {
    *total = absent_total;
  }
  if (status != ISOBLOOM_OK) {
    ibf_error_locate(error, done);
  }
  return status;
}

isobloom_status isobloom_add_all(isobloom_filter *filter, const isobloom_key *keys, size_t count,
                                 size_t *were_absent, isobloom_error *error) {
  return add_keys(filter, keys, count, NULL, were_absent, error);
}

isobloom_status isobloom_add_each(isobloom_filter *filter, const isobloom_key *keys, size_t count,
                                  uint8_t *were_absent, isobloom_error *error) {
  return add_keys(filter, keys, count, were_absent, NULL, error);
}

isobloom_status isobloom_has_each(const isobloom_filter *filter, const isobloom_key *keys,
                                  size_t count, uint8_t *answers, isobloom_error *error) {
  for (size_t done = 0, digested; done < count; done += digested) {
    if (filter->direct_forms) {
      digested =
          filter->prober->direct->has_each(filter, keys + done, count - done, answers + done);
      if (digested > 0) {
        continue;
      }
    }
    ibf_digest digests[IBF_BATCH_KEYS];
    size_t batch = IBF_MIN(count - done, IBF_BATCH_KEYS);
    isobloom_status status =
        ibf_digest_batch(&filter->header, keys + done, batch, digests, &digested, error);
    ibf_filter_has(filter, digests, digested, answers + done);
    if (status != ISOBLOOM_OK) {
      ibf_error_locate(error, done + digested);
      return status;
    }
  }
  return ISOBLOOM_OK;
}

/* --- The public call that adds from several threads. */

/* Threads can neither count a fitted filter's bits nor change its kind, so it takes only the keys
 * that it was sized for. */
static bool reserve(ibf_header *header, size_t count) {
  uint64_t added = __atomic_load_n(&header->added, __ATOMIC_RELAXED);
  do {
    if (header->is_fitted && count > 0 && added + count > header->capacity) {
      return false;
    }
  } while (!__atomic_compare_exchange_n(&header->added, &added, added + count, true,
                                        __ATOMIC_RELAXED, __ATOMIC_RELAXED));
  return true;
}

isobloom_status isobloom_add_shared(isobloom_filter *filter, const isobloom_key *keys, size_t count,
                                    isobloom_error *error) {
  IBF_TRY(ibf_filter_can(filter, ISOBLOOM_CAN_SHARE, error));
  for (size_t done = 0, digested; done < count; done += digested) {
    ibf_digest digests[IBF_BATCH_KEYS];
    size_t batch = IBF_MIN(count - done, IBF_BATCH_KEYS);
    isobloom_status status =
        ibf_digest_batch(&filter->header, keys + done, batch, digests, &digested, error);
    if (!reserve(&filter->header, digested)) {
      status = ibf_refuse_overfill("more from several threads", error);
      digested = 0;
    }
    ibf_shared_add(filter, digests, digested);
    if (status != ISOBLOOM_OK) {
      ibf_error_locate(error, done + digested);
      return status;
    }
  }
  return ISOBLOOM_OK;
}
