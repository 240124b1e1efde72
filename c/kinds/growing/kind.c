/* When a growing filter gains and loses layers, and how large they are. */
#include "kinds/growing/growing.h"

/* Each layer costs every lookup time, so a small filter grows eightfold. From SMALL_KEYS on it
 * grows by half, which keeps it within four times the size of a classic one. */
enum { FIRST_KEYS = 2048, SMALL_KEYS = 1 << 20 };

/* The fields that every layer takes from the whole filter. */
static void inherit(ibf_header *layer, const ibf_header *whole) {
  layer->kind = IBF_CLASSIC;
  layer->scheme = whole->scheme;
  layer->seed = whole->seed;
}

static uint64_t first_capacity(const ibf_header *whole) {
  return whole->capacity ? whole->capacity : FIRST_KEYS;
}

static uint64_t next_capacity(uint64_t held) {
  return IBF_MAX(held / 2 + 1, held < SMALL_KEYS ? IBF_MIN(7 * held, SMALL_KEYS - held) : 0);
}

/* A layer gets a share of the rate that the others leave, so their sum stays under the target. */
static isobloom_status size_layer(const ibf_header *whole, uint64_t capacity, double rate_left,
                                  ibf_header *layer, isobloom_error *error) {
  *layer = (ibf_header){0};
  inherit(layer, whole);
  layer->capacity = capacity;
  layer->error_rate = rate_left / (capacity < SMALL_KEYS / 8 ? 32 : 10);
  IBF_TRY(ibf_check_error_rate(layer->error_rate, error));
  IBF_TRY(ibf_bloom_size(layer, ibf_size_optimal, error));
  layer->bits += (0 - layer->bits) % IBF_LAYER_WORD_BITS;
  return ISOBLOOM_OK;
}

/* The planned size is that of the first layer, which is allocated at the first add. */
static isobloom_status growing_plan(const isobloom_options *options, ibf_header *header,
                                    isobloom_error *error) {
  if (options->bits != 0 || options->hashes != 0 || options->sizing) {
    return ibf_fail(
        error, ISOBLOOM_WRONG_TYPE,
        "`bits`, `hashes` and `sizing` do not go with kind growing, which sizes itself");
  }
  IBF_TRY(ibf_plan_target(options, header, error));
  header->window = options->window;
  ibf_header first;
  IBF_TRY(size_layer(header, first_capacity(header), header->error_rate, &first, error));
  header->bits = first.bits;
  header->hashes = first.hashes;
  return ISOBLOOM_OK;
}

static isobloom_status growing_check(const ibf_header *header, isobloom_status fault,
                                     isobloom_error *error) {
  if (header->window > IBF_MAX_COUNT || header->time > IBF_MAX_COUNT) {
    return ibf_fail(error, fault, "`window` and the time must be below 2^53");
  }
  return header->error_rate > 0 ? ISOBLOOM_OK
                                : ibf_fail(error, fault, "`errorRate` must be above 0");
}

static bool load_layers(ibf_headers *headers) {
  const ibf_header *whole = &headers->header;
  uint64_t bits = 0;
  unsigned hashes = 0;
  double rate_left = whole->error_rate;
  for (size_t i = 0; i < whole->layer_count; i++) {
    ibf_header *layer = &headers->layers[i];
    inherit(layer, whole);
    bits += layer->bits;
    hashes = layer->hashes;
    rate_left -= layer->error_rate;
    bool is_sound = ibf_header_check(layer, ISOBLOOM_CORRUPT, NULL) == ISOBLOOM_OK &&
                    (i == 0 || layer->bits % IBF_LAYER_WORD_BITS == 0) &&
                    layer->added <= layer->capacity && rate_left > 0 &&
                    layer->opened <= layer->touched && layer->touched <= whole->time;
    if (!is_sound) {
      return false;
    }
  }
  return bits == whole->bits && hashes == whole->hashes;
}

static double growing_expected_error_rate(const isobloom_shape *shape, double keys) {
  ibf_header whole = {.scheme = IBF_SCHEME_XXH128, .capacity = shape->capacity};
  ibf_header layer;
  double rate = 0;
  uint64_t held = 0;
  for (uint64_t capacity = first_capacity(&whole);
       (double)held < keys &&
       size_layer(&whole, capacity, shape->error_rate - rate, &layer, NULL) == ISOBLOOM_OK;
       capacity = next_capacity(held)) {
    isobloom_shape own = {.bits = layer.bits, .hashes = layer.hashes};
    rate += ibf_bloom_expected_error_rate(&own, IBF_MIN(keys - (double)held, (double)capacity));
    held += capacity;
  }
  return rate;
}

/* The keys in the layers of the newest one's slice. */
static uint64_t keys_of_last_slice(const isobloom_filter *filter) {
  uint64_t keys = 0;
  const isobloom_filter *end = filter->layers + filter->header.layer_count;
  for (const isobloom_filter *layer = filter->layers; layer < end; layer++) {
    keys += layer->header.opened == end[-1].header.opened ? layer->header.added : 0;
  }
  return keys;
}

static isobloom_status grow(isobloom_filter *filter, isobloom_error *error) {
  const ibf_header *whole = &filter->header;
  size_t count = whole->layer_count;
  if (ibf_awaits_time(filter)) {
    return ibf_fail(error, ISOBLOOM_WRONG_TYPE,
                    "a filter with a `window` needs isobloom_set_time before it takes a key");
  }
  if (count == IBF_MAX_LAYERS) {
    return ibf_fail(error, ISOBLOOM_TOO_LARGE, "the filter is too large: it has all its %u layers",
                    (unsigned)count);
  }
  double rate_left = whole->error_rate;
  for (size_t i = 0; i < count; i++) {
    rate_left -= filter->layers[i].header.error_rate;
  }
  /* A new slice expects a little more than the last one had. */
  uint64_t held = keys_of_last_slice(filter);
  bool is_same_slice = count > 0 && ibf_is_current(whole, &filter->layers[count - 1].header);
  uint64_t capacity =
      is_same_slice ? next_capacity(held) : IBF_MAX(first_capacity(whole), held + held / 8);
  ibf_header layer;
  IBF_TRY(size_layer(whole, capacity, rate_left, &layer, error));
  layer.opened = is_same_slice ? filter->layers[count - 1].header.opened : whole->time;
  layer.touched = whole->time;
  IBF_TRY(ibf_check_limit((whole->bits + layer.bits) / 8, filter->max_bytes, error));
  return ibf_layers_append(filter, &layer, error);
}

/* The full filter becomes the first layer, with up to twice the target error rate. It is recorded
 * as having half the target, which leaves the other half to the later layers. So the whole stays
 * within 2.5 times the target. */
isobloom_status ibf_growing_plan_from(const ibf_header *full, ibf_headers *headers,
                                      isobloom_error *error) {
  ibf_header *whole = &headers->header;
  ibf_header *first = &headers->layers[0];
  ibf_header *second = &headers->layers[1];
  *first = (ibf_header){0};
  inherit(first, full);
  first->bits = full->bits;
  first->hashes = full->hashes;
  first->capacity = first->added = full->capacity;
  first->error_rate = full->error_rate / 2;
  uint64_t capacity = IBF_MAX(next_capacity(full->capacity), FIRST_KEYS);
  IBF_TRY(size_layer(full, capacity, first->error_rate, second, error));
  *whole = *full;
  whole->kind = IBF_GROWING;
  whole->is_fitted = false;
  whole->capacity = 0;
  whole->layer_count = 2;
  whole->bits += second->bits;
  whole->hashes = second->hashes;
  return ISOBLOOM_OK;
}

/* Time never goes back here, or a key could be stamped too early and forgotten too soon. */
static void set_time(isobloom_filter *filter, uint64_t now) {
  ibf_header *whole = &filter->header;
  if (whole->window == 0) {
    return;
  }
  whole->time = IBF_MAX(whole->time, IBF_MIN(now, IBF_MAX_COUNT));
  filter->knows_time = true;
  size_t expired = 0;
  while (expired < whole->layer_count &&
         filter->layers[expired].header.touched + whole->window < whole->time) {
    expired++;
  }
  if (expired > 0) {
    ibf_layers_drop_oldest(filter, expired);
  }
}

const ibf_kind ibf_kind_growing = {
    .name = "growing",
    .default_scheme = IBF_SCHEME_XXH128,
    .has_extras = true,
    .max_layers = IBF_MAX_LAYERS,
    .plan = growing_plan,
    .check = growing_check,
    .expected_error_rate = growing_expected_error_rate,
    .prober = &ibf_growing_prober,
    .load_layers = load_layers,
    .grow = grow,
    .set_time = set_time,
    .advice = "ask each filter in turn, or add the keys of both to one",
};
