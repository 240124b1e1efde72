/* Adding to the newest layer of a growing filter, and looking a key up in all of them. */
#include "kinds/classic/classic.h"
#include "kinds/growing/growing.h"

/* Some keys of a batch, side by side. */
typedef struct selection {
  size_t count;
  uint16_t keys[IBF_BATCH_KEYS];
  uint8_t answers[IBF_BATCH_KEYS];
  ibf_digest digests[IBF_BATCH_KEYS];
} selection;

/* Out of line, so that the loop over the layers keeps its state in registers. */
__attribute__((noinline)) static bool ask_layer(const isobloom_filter *layer,
                                                const ibf_digest *digest) {
  uint8_t present;
  layer->prober->has(layer, digest, 1, &present);
  return present;
}

/* Newest first: that layer is the largest. */
__attribute__((noinline)) static bool find_one(const isobloom_filter *layers, size_t layer_count,
                                               const ibf_digest *digest) {
  while (layer_count > 0) {
    const isobloom_filter *layer = &layers[--layer_count];
    if (layer->prober == &ibf_inlined_prober ? ibf_inlined_test(layer, *digest)
                                             : ask_layer(layer, digest)) {
      return true;
    }
  }
  return false;
}

__attribute__((noinline)) static void find_many(const isobloom_filter *layers, size_t layer_count,
                                                const ibf_digest *digests, size_t count,
                                                uint8_t *present) {
  selection left;
  left.count = count;
  for (size_t key = 0; key < count; key++) {
    left.keys[key] = (uint16_t)key;
    present[key] = 0;
  }
  const ibf_digest *asked = digests;
  for (; layer_count > 0 && left.count > 0; asked = left.digests) {
    const isobloom_filter *layer = &layers[--layer_count];
    layer->prober->has(layer, asked, left.count, left.answers);
    size_t kept = 0;
    for (size_t i = 0; i < left.count; i++) {
      present[left.keys[i]] = left.answers[i];
      left.keys[kept] = left.keys[i];
      left.digests[kept] = asked[i];
      kept += !left.answers[i];
    }
    left.count = kept;
  }
}

static void growing_has(const isobloom_filter *filter, const ibf_digest *digests, size_t count,
                        uint8_t *present) {
  find_many(filter->layers, filter->header.layer_count, digests, count, present);
}

/* How many more keys the newest layer takes. */
static uint64_t room_of(const isobloom_filter *filter) {
  if (filter->header.layer_count == 0) {
    return 0;
  }
  const ibf_header *newest = &filter->layers[filter->header.layer_count - 1].header;
  return ibf_is_current(&filter->header, newest) ? newest->capacity - newest->added : 0;
}

/* It never gives the newest layer more keys than it has room for, so a filter grows at the same key
 * whether keys come one by one or in batches. With a window, a key that an older layer has goes
 * into the newest too, or it would be forgotten with the older. */
__attribute__((noinline)) static size_t add_many(isobloom_filter *filter, uint64_t room,
                                                 const ibf_digest *digests, size_t count,
                                                 uint8_t *were_absent) {
  const ibf_header *whole = &filter->header;
  size_t full_layers = (size_t)whole->layer_count - (room > 0);
  uint8_t seen[IBF_BATCH_KEYS];
  find_many(filter->layers, full_layers, digests, count, seen);
  size_t done = 0;
  selection fresh;
  do {
    for (fresh.count = 0; done < count; done++) {
      bool is_wanted = !seen[done] || whole->window != 0;
      if (is_wanted && fresh.count == room) {
        break;
      }
      were_absent[done] = 0;
      fresh.keys[fresh.count] = (uint16_t)done;
      fresh.digests[fresh.count] = digests[done];
      fresh.count += is_wanted;
    }
    if (fresh.count > 0) {
      isobloom_filter *newest = &filter->layers[full_layers];
      newest->prober->add(newest, fresh.digests, fresh.count, fresh.answers);
      for (size_t i = 0; i < fresh.count; i++) {
        were_absent[fresh.keys[i]] = fresh.answers[i] & !seen[fresh.keys[i]];
        newest->header.added += fresh.answers[i];
        room -= fresh.answers[i];
      }
      newest->header.touched = whole->time;
    }
  } while (done < count && room > 0);
  return done;
}

static size_t growing_add(isobloom_filter *filter, const ibf_digest *digests, size_t count,
                          uint8_t *were_absent) {
  const ibf_header *whole = &filter->header;
  if (ibf_awaits_time(filter)) {
    return 0;
  }
  uint64_t room = room_of(filter);
  size_t full_layers = (size_t)whole->layer_count - (room > 0);
  isobloom_filter *newest = &filter->layers[full_layers];
  if (count > 1 || room == 0 || newest->prober != &ibf_inlined_prober) {
    return add_many(filter, room, digests, count, were_absent);
  }
  bool seen = find_one(filter->layers, full_layers, digests);
  *were_absent = 0;
  if (!seen || whole->window != 0) {
    bool changed =
        ibf_inlined_set(newest->payload, newest->header.bits, newest->header.hashes, *digests);
    newest->header.added += changed;
    newest->header.touched = whole->time;
    *were_absent = changed && !seen;
  }
  return 1;
}

IBF_HASHES_INLINE static isobloom_status
growing_has_key(const isobloom_filter *filter, const uint8_t *key, size_t size, bool *present) {
  ibf_digest digest = ibf_xxh128_key(key, size, filter->header.seed);
  *present = find_one(filter->layers, filter->header.layer_count, &digest);
  return ISOBLOOM_OK;
}

const ibf_prober ibf_growing_prober = {
    .add = growing_add, .has = growing_has, .key_calls = {.has = growing_has_key}};
