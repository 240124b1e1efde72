/* The static kind's row, and the choice of the number and size of its shards. */
#include <math.h>

#include "kinds/static/build.h"

enum {
  LARGEST_USUAL_BYTES = 8192,
  MAX_USUAL_KEYS = 12288, /* a longer ribbon wastes more slots, and is slower to solve */
  /* With more shards than this, their size is not tuned: adjusting their number is precise enough.
   */
  MAX_FITTED_SHARDS = (1 << IBF_FITTED_SHIFT) / IBF_MAX_SHARD_BYTES,
};

#define IBF_LOWEST_STATIC_RATE 1e-9
/* Fewer than one bit a key is not worth having. */
#define HIGHEST_RATE 0.5
/* Aiming just under the error rate costs 0.03 bits a key, and nearly always avoids a second solving
 * pass. */
#define AIM 0.98

typedef struct ibf_layout {
  uint64_t shards;
  uint32_t shard_bytes;
} ibf_layout;

double ibf_shard_rate(uint32_t shard_bytes, uint32_t blocks) {
  if (blocks < IBF_EQUATION_BLOCKS) {
    return 0;
  }
  ibf_columns columns = ibf_columns_of(shard_bytes, blocks);
  uint32_t starts = ibf_shard_starts(blocks);
  uint32_t narrow_starts = columns.first_wide * IBF_BLOCK_SLOTS;
  double narrow_share = 1;
  if (narrow_starts < starts) {
    narrow_share = (double)(narrow_starts + IBF_EDGE_CHANCES) / (starts + 2 * IBF_EDGE_CHANCES);
  }
  return (1 + narrow_share) / (double)(UINT64_C(2) << columns.fewer);
}

static double static_rate_with(uint32_t shard_bytes, double keys) {
  const double most = 1 << 20;
  return ibf_shard_rate(shard_bytes,
                        ibf_shard_blocks(keys > 0 ? (uint32_t)IBF_MIN(keys, most) : 0));
}

/* The error rate to expect before it is known how the keys fall. */
static double layout_rate(ibf_layout layout, double keys) {
  double mean = keys / (double)layout.shards;
  if (layout.shards == 1) {
    return static_rate_with(layout.shard_bytes, mean);
  }
  /* Averages over the number of keys in a shard. A binomial of 256 coin flips, whose standard
   * deviation is 8, stands in for the normal distribution. */
  enum { COINS = 256 };
  double keys_per_head = sqrt(mean - mean / (double)layout.shards) / 8;
  double chance = 0x1p-256;
  double rate = 0;
  for (int heads = 0; heads <= COINS; heads++) {
    rate +=
        chance * static_rate_with(layout.shard_bytes, mean + (heads - COINS / 2.0) * keys_per_head);
    chance *= (double)(COINS - heads) / (heads + 1);
  }
  return rate;
}

typedef struct layout_goal {
  double keys, rate, bits;
} layout_goal;

static bool meets(ibf_layout layout, layout_goal goal) {
  double shards = (double)layout.shards;
  /* Two standard deviations of what rounding up to whole blocks does to the mean of the shards. */
  double doubt = shards > 1 ? 26 * goal.bits * sqrt(shards - 1) / goal.keys : 0;
  return layout_rate(layout, goal.keys) * (1 + doubt) <= goal.rate;
}

static ibf_layout with_fewest_shards(uint32_t shard_bytes, layout_goal goal) {
  uint64_t enough = 1 + (uint64_t)(goal.keys * (goal.bits + 1) / (7.0 * shard_bytes));
  uint64_t too_few = 0;
  while (enough - too_few > 1) {
    uint64_t shards = too_few + (enough - too_few) / 2;
    *(meets((ibf_layout){shards, shard_bytes}, goal) ? &enough : &too_few) = shards;
  }
  return (ibf_layout){enough, shard_bytes};
}

static ibf_layout with_smallest_shards(ibf_layout layout, layout_goal goal) {
  uint32_t enough = layout.shard_bytes / 8;
  uint32_t too_few = IBF_SHARD_WORDS_AT / 8;
  while (enough - too_few > 1) {
    uint32_t words = (too_few + enough) / 2;
    *(meets((ibf_layout){layout.shards, 8 * words}, goal) ? &enough : &too_few) = words;
  }
  return (ibf_layout){layout.shards, 8 * enough};
}

/* The smallest layout that very likely meets the rate. Up to 2^53 keys. */
static ibf_layout layout_for(uint64_t keys, double error_rate) {
  double rate = AIM * IBF_MIN(error_rate, HIGHEST_RATE);
  layout_goal goal = {(double)keys, rate, -ibf_log2(rate)};
  uint32_t usual_bytes = LARGEST_USUAL_BYTES;
  while (8 * usual_bytes > MAX_USUAL_KEYS * goal.bits) {
    usual_bytes /= 2;
  }
  ibf_layout layout = with_fewest_shards(usual_bytes, goal);
  if (layout.shards > MAX_FITTED_SHARDS) {
    return layout;
  }
  /* Each shard wastes a little, so a few large ones beat one more small one. */
  ibf_layout fewer = {layout.shards - 1, 2 * usual_bytes};
  return with_smallest_shards(fewer.shards > 0 && meets(fewer, goal) ? fewer : layout, goal);
}

isobloom_status ibf_static_size(ibf_header *header, double error_rate, isobloom_error *error) {
  ibf_layout layout = layout_for(header->capacity, error_rate);
  if (layout.shards > IBF_MAX_BITS / 8 / layout.shard_bytes) {
    return ibf_fail(error, ISOBLOOM_TOO_LARGE,
                    "the filter is too large: %llu keys at this `errorRate` need over 2^48 bits",
                    (ibf_llu)header->capacity);
  }
  header->bits = 8 * layout.shards * layout.shard_bytes;
  header->shard_bytes = layout.shard_bytes;
  header->hashes = 1;
  return ISOBLOOM_OK;
}

static isobloom_status static_plan(const isobloom_options *options, ibf_header *header,
                                   isobloom_error *error) {
  if (options->bits != 0 || options->hashes != 0 || options->sizing) {
    return ibf_fail(
        error, ISOBLOOM_WRONG_TYPE,
        "`kind` static is sized by its keys, and takes no `bits`, `hashes` or `sizing`");
  }
  if (options->capacity == 0) {
    return ibf_fail(error, ISOBLOOM_WRONG_TYPE, "a `capacity` of at least 1 is needed");
  }
  if (options->error_rate > 0 && options->error_rate < IBF_LOWEST_STATIC_RATE) {
    return ibf_fail_because(error, ISOBLOOM_OUT_OF_RANGE, ISOBLOOM_REASON_BAD_RATE,
                            "with `kind` static, `errorRate` must be at least 1e-9");
  }
  IBF_TRY(ibf_plan_target(options, header, error));
  return ibf_static_size(header, header->error_rate, error);
}

/* The rate if `keys` keys were put into the layout that was planned for the shape's capacity. */
static double static_expected_error_rate(const isobloom_shape *shape, double keys) {
  if (!(shape->error_rate >= IBF_LOWEST_STATIC_RATE) || shape->capacity > IBF_MAX_COUNT) {
    return (double)NAN;
  }
  ibf_layout layout = layout_for(shape->capacity, shape->error_rate);
  return keys > 0 ? layout_rate(layout, IBF_MIN(keys, (double)IBF_MAX_COUNT)) : 0;
}

/* `sum` gets the sum of the shards' error rates. */
static void static_tally(const ibf_header *header, const uint8_t *bytes, size_t size,
                         ibf_tally *total) {
  uint32_t shard_bytes = (uint32_t)header->shard_bytes;
  size_t first =
      (size_t)((shard_bytes + IBF_SHARD_KEYS_AT - total->bytes % shard_bytes) % shard_bytes);
  for (size_t at = first; at < size; at += shard_bytes) {
    uint32_t first_bytes = ibf_first_ribbon_bytes(bytes + at, shard_bytes, header->is_exact);
    uint32_t blocks = ibf_read16(bytes + at + IBF_SHARD_BLOCKS_AT - IBF_SHARD_KEYS_AT);
    /* A second ribbon passes half of the keys that reach it. */
    total->sum += ibf_shard_rate(first_bytes, blocks) / (1 + header->is_exact);
  }
  total->bytes += size;
  ibf_bits_tally(header, bytes, size, total);
}

static void static_estimate(const ibf_header *header, const ibf_tally *total,
                            isobloom_stats *stats) {
  stats->estimated_count = (double)header->capacity;
  stats->estimated_error_rate = total->sum / (double)ibf_shard_count(header);
}

const ibf_kind ibf_kind_static = {
    .name = "static",
    .default_scheme = IBF_SCHEME_XXH128,
    .has_extras = true,
    .min_segment_shift = IBF_FITTED_SHIFT,
    .is_solved = true,
    .plan = static_plan,
    .check = ibf_shards_check,
    .expected_error_rate = static_expected_error_rate,
    .prober = &ibf_static_prober,
    .tally = static_tally,
    .estimate = static_estimate,
    .advice = "build a new one from all of its keys, with Filter.from or isobloom build",
};
