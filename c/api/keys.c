/* The public calls on keys. */
#include <stdlib.h>

#include "api/api.h"

isobloom_status ibf_digest_batch(const ibf_header *header, const isobloom_key *keys, size_t count,
                                 ibf_digest *digests, size_t *digested, isobloom_error *error) {
  count = IBF_MIN(count, IBF_BATCH_KEYS);
  *digested = 0;
  size_t size = ibf_keys_room(header, keys, count);
  uint8_t *room = size > 0 ? malloc(size) : NULL;
  if (size > 0 && !room) {
    return ibf_out_of_memory(size, error);
  }
  isobloom_status status = ibf_digest_keys(header, keys, count, room, digests, digested, error);
  free(room);
  return status;
}

/* --- One key. It is made plain, and goes to the filter's `key_calls`. All that needs a stack frame
 * is out of line, so that a key which is plain already gets there by a jump. */

/* A key that needs more room for converting goes as a batch, which is slow to start. */
enum { KEY_ROOM = 2048 };

static isobloom_status digest_one(const isobloom_filter *filter, isobloom_key key,
                                  ibf_digest *digest, isobloom_error *error) {
  uint8_t room[KEY_ROOM];
  if (!ibf_key_is_plain(filter->plain_forms, key)) {
    if (ibf_key_room(key) > sizeof room) {
      return ibf_digest_batch(&filter->header, &key, 1, digest, &(size_t){0}, error);
    }
    IBF_TRY(ibf_key_convert(&filter->header, &key, room, error));
  }
  *digest = ibf_key_digest(&filter->header, key);
  return ISOBLOOM_OK;
}

__attribute__((noinline)) static isobloom_status
add_by_digest(isobloom_filter *filter, isobloom_key key, bool *was_absent, isobloom_error *error) {
  ibf_digest digest;
  uint8_t absent;
  size_t done;
  IBF_TRY(digest_one(filter, key, &digest, error));
  IBF_TRY(ibf_storage_add(filter, &digest, 1, &absent, &done, error));
  if (was_absent) {
    *was_absent = absent;
  }
  return ISOBLOOM_OK;
}

__attribute__((noinline)) static isobloom_status ask_integer(const isobloom_filter *filter,
                                                             uint64_t integer, bool *present) {
  uint8_t bytes[8];
  ibf_write64(bytes, integer);
  return filter->key_calls.has(filter, bytes, sizeof bytes, present);
}

__attribute__((noinline)) static isobloom_status add_integer(isobloom_filter *filter,
                                                             uint64_t integer, bool *was_absent) {
  uint8_t bytes[8];
  ibf_write64(bytes, integer);
  return filter->key_calls.add(filter, bytes, sizeof bytes, was_absent);
}

__attribute__((noinline)) static isobloom_status convert_and_ask(const isobloom_filter *filter,
                                                                 isobloom_key key, bool *present,
                                                                 isobloom_error *error) {
  uint8_t room[KEY_ROOM];
  if (ibf_key_room(key) <= sizeof room) {
    IBF_TRY(ibf_key_convert(&filter->header, &key, room, error));
    return ibf_key_is_integer(key) ? ask_integer(filter, key.integer, present)
                                   : filter->key_calls.has(filter, key.data, key.size, present);
  }
  ibf_digest digest;
  uint8_t answer;
  IBF_TRY(digest_one(filter, key, &digest, error));
  ibf_filter_has(filter, &digest, 1, &answer);
  *present = answer;
  return ISOBLOOM_OK;
}

__attribute__((noinline)) static isobloom_status convert_and_add(isobloom_filter *filter,
                                                                 isobloom_key key, bool *was_absent,
                                                                 isobloom_error *error) {
  uint8_t room[KEY_ROOM];
  if (ibf_key_room(key) > sizeof room) {
    return add_by_digest(filter, key, was_absent, error);
  }
  IBF_TRY(ibf_key_convert(&filter->header, &key, room, error));
  return ibf_key_is_integer(key) ? add_integer(filter, key.integer, was_absent)
                                 : filter->key_calls.add(filter, key.data, key.size, was_absent);
}

static inline bool is_plain_string(const isobloom_filter *filter, isobloom_key key) {
  return ibf_key_is_plain(filter->plain_forms & (IBF_TEXT_FORM | IBF_BYTES_FORM), key);
}

static inline bool is_plain_integer(const isobloom_filter *filter, isobloom_key key) {
  return filter->plain_forms == IBF_INTEGER_FORMS && ibf_key_is_integer(key);
}

isobloom_status isobloom_has(const isobloom_filter *filter, isobloom_key key, bool *present,
                             isobloom_error *error) {
  if (__builtin_expect(is_plain_string(filter, key), true)) {
    return filter->key_calls.has(filter, key.data, key.size, present);
  }
  if (!is_plain_integer(filter, key)) {
    return convert_and_ask(filter, key, present, error);
  }
  return filter->key_calls.has_integer ? filter->key_calls.has_integer(filter, key.integer, present)
                                       : ask_integer(filter, key.integer, present);
}

isobloom_status isobloom_add(isobloom_filter *filter, isobloom_key key, bool *was_absent,
                             isobloom_error *error) {
  if (!filter->key_calls.add) {
    return add_by_digest(filter, key, was_absent, error);
  }
  if (__builtin_expect(is_plain_string(filter, key), true)) {
    return filter->key_calls.add(filter, key.data, key.size, was_absent);
  }
  if (!is_plain_integer(filter, key)) {
    return convert_and_add(filter, key, was_absent, error);
  }
  return filter->key_calls.add_integer
             ? filter->key_calls.add_integer(filter, key.integer, was_absent)
             : add_integer(filter, key.integer, was_absent);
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

/* --- Many keys. */

/* Adds some of the first keys. `done` is how many: after a failure, those that came before it. */
static isobloom_status add_batch(isobloom_filter *filter, const isobloom_key *keys, size_t count,
                                 uint8_t *were_absent, size_t *done, isobloom_error *error) {
  if (filter->key_calls.add_each) {
    *done = filter->key_calls.add_each(filter, keys, count, were_absent);
    if (*done > 0) {
      return ISOBLOOM_OK;
    }
  }
  ibf_digest digests[IBF_BATCH_KEYS];
  size_t digested;
  isobloom_status status =
      ibf_digest_batch(&filter->header, keys, count, digests, &digested, error);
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
    uint8_t spare[8 * IBF_BATCH_KEYS]; /* `add_each` is slow to start and to end */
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
  return ibf_at_key(done, status, error);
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
    if (filter->key_calls.has_each) {
      digested = filter->key_calls.has_each(filter, keys + done, count - done, answers + done);
      if (digested > 0) {
        continue;
      }
    }
    ibf_digest digests[IBF_BATCH_KEYS];
    isobloom_status status =
        ibf_digest_batch(&filter->header, keys + done, count - done, digests, &digested, error);
    ibf_filter_has(filter, digests, digested, answers + done);
    IBF_TRY(ibf_at_key(done + digested, status, error));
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
    isobloom_status status =
        ibf_digest_batch(&filter->header, keys + done, count - done, digests, &digested, error);
    if (!reserve(&filter->header, digested)) {
      return ibf_at_key(done, ibf_refuse_overfill("more from several threads", error), error);
    }
    ibf_shared_add(filter, digests, digested);
    IBF_TRY(ibf_at_key(done + digested, status, error));
  }
  return ISOBLOOM_OK;
}
