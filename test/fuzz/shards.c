/* Shards of a static filter. Any bytes are safe to ask, and any digests that are solved are found.
 */
#include <stdlib.h>

#include "fuzz.h"
#include "kinds/static/build.h"
#include "kinds/static/probe.h"

static void ask(const uint8_t *bytes, uint32_t size) {
  uint8_t *shard = fuzz_copy(bytes, size);
  uint64_t state = ibf_shard_checksum(shard, size, 0, 0);
  for (int i = 0; i < 256; i++, state++) {
    (void)ibf_shard_has(shard, size, i % 2, ibf_digest_of(ibf_mix(state), ibf_mix(~state)));
  }
  double rate = ibf_shard_rate(size, ibf_read16(shard + IBF_SHARD_BLOCKS_AT));
  REQUIRE(rate >= 0 && rate <= 1);
  free(shard);
}

static void solve(const ibf_short_digest *digests, uint32_t count, uint32_t size) {
  uint8_t *shard = malloc(size);
  void *room = malloc(ibf_solving_room(count));
  REQUIRE(shard && room);
  if (ibf_shard_solve(digests, count, room, shard, size)) {
    for (size_t i = 0; i < count; i++) {
      REQUIRE(ibf_shard_has(shard, size, false, ibf_digest_of(digests[i].low, digests[i].high)));
    }
  }
  free(room);
  free(shard);
}

/* The input as digests: the set must keep each, once, and the shard must hold them. */
static void build(const uint8_t *bytes, uint32_t size) {
  enum { SLOTS = 64 };
  static ibf_short_digest slots[SLOTS + IBF_LONGEST_CLUSTER];
  size_t count = IBF_MIN(size / sizeof *slots, IBF_LONGEST_CLUSTER / 2);
  ibf_short_digest *given = (void *)fuzz_copy(bytes, count * sizeof *slots);
  ibf_digest_set set = {.slots = slots, .all_slots = SLOTS, .slot_count = SLOTS};
  ibf_digest_set_clear(&set);
  REQUIRE(ibf_digest_set_add(&set, given, count));
  size_t distinct = ibf_digest_set_pack(&set);
  for (size_t i = 0; i < count; i++) {
    size_t copies = 0;
    for (size_t j = 0; j < distinct; j++) {
      copies += slots[j].low == given[i].low && slots[j].high == given[i].high;
    }
    REQUIRE(copies == 1);
  }
  solve(slots, (uint32_t)distinct, size);
  free(given);
}

/* The input as integer keys, with a byte that says how many of them are members. */
static void build_exact(const uint8_t *bytes, size_t size) {
  isobloom_key keys[IBF_MAX_SHARD_BYTES / 2];
  static bool is_member[UINT16_MAX + 1];
  memset(is_member, 0, sizeof is_member);
  size_t count = size / 2;
  size_t members = count * bytes[0] / 255;
  for (size_t i = 0; i < count; i++) {
    keys[i] = isobloom_uint64(ibf_read16(bytes + 2 * i));
    is_member[keys[i].integer] |= i < members;
  }
  isobloom_options options = ISOBLOOM_OPTIONS_INIT;
  options.kind = "static";
  options.key_type = "integer";
  options.error_rate = 1.0 / (2 + bytes[1] % 8);
  isobloom_builder *builder;
  isobloom_filter *filter;
  REQUIRE(!isobloom_builder_create(&options, &builder, NULL));
  REQUIRE(!isobloom_builder_add(builder, keys, members, NULL));
  REQUIRE(!isobloom_builder_exact_for(builder, keys + members, count - members, NULL));
  REQUIRE(!isobloom_builder_finish(builder, &filter, NULL));
  for (size_t i = 0; i < count; i++) {
    bool present;
    REQUIRE(!isobloom_has(filter, keys[i], &present, NULL) &&
            present == is_member[keys[i].integer]);
  }
  REQUIRE(isobloom_stats_of(filter).estimated_error_rate <= options.error_rate);
  isobloom_builder_free(builder);
  isobloom_free(filter);
}

void fuzz_set_up(const char *target) {
  (void)target;
  uint64_t words[256];
  for (size_t i = 0; i < IBF_COUNT(words); i++) {
    words[i] = ibf_mix(i);
  }
  fuzz_save_seed(words, sizeof words);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  if (size >= IBF_SHARD_WORDS_AT + 8 && size <= IBF_MAX_SHARD_BYTES) {
    ask(bytes, (uint32_t)size / 8 * 8);
    build(bytes, (uint32_t)size / 8 * 8);
    build_exact(bytes, size);
  }
  return 0;
}
