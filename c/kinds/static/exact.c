/* Building a static filter that is exact for a second list, whose keys that are not members are the
 * outsiders. Each shard has a first ribbon of its members, and a second of one column that tells
 * the members from the outsiders that pass the first.
 *
 * The best width of the first ribbon depends on the number of outsiders, which are read only once
 * and cannot all be kept. But a narrower ribbon is a wider one with words left out. So the members
 * are first solved at full width, which gives each outsider a rank: the fewest words that reject
 * it. A shard keeps only its outsiders of the highest ranks, about two for each member: with more,
 * another column would be cheaper.
 *
 * For n members there are floor(n / 3,584) + 1 shards, so that each has room for 32 columns. Their
 * size is the smallest at which both ribbons fit in every shard and the error rate is met, and each
 * gives its first ribbon as many words as it can. The second ribbon has an equation for each
 * member, and one with the wrong fingerprint for each outsider that passes the first. */
#include "kinds/static/build.h"
#include "kinds/static/probe.h"

/* More words than any shard has. */
enum { RANKS = IBF_MAX_SHARD_BYTES / 8 };

/* One shard's part of the workspace. */
typedef struct draft {
  uint32_t members, count; /* of `digests` */
  uint32_t min_words;      /* outsiders of this rank or less were dropped */
  uint32_t blocks;
  uint16_t passing[RANKS]; /* how many outsiders pass so many words, as of the last compaction */
  uint8_t solved[IBF_MAX_SHARD_BYTES];
  ibf_short_digest digests[]; /* the members, then the outsiders */
} draft;

static uint32_t mean_slots(const ibf_builder *builder) {
  return IBF_BLOCK_SLOTS * ibf_shard_blocks((uint32_t)(builder->digests / builder->parts));
}

/* A compaction leaves up to 2 outsiders a slot: beyond that, one more column of the first ribbon
 * would save more than it costs. The third is room for new ones. */
static uint32_t max_digests_of(const ibf_builder *builder) {
  return ibf_max_shard_keys(builder) + 3 * mean_slots(builder);
}

/* The workspace starts with the slots of a set for compacting, and the drafts follow. */
static uint64_t draft_offset(uint32_t max_digests, uint64_t index) {
  return (2 * (uint64_t)max_digests + IBF_LONGEST_CLUSTER) * sizeof(ibf_short_digest) +
         index * (sizeof(draft) + max_digests * sizeof(ibf_short_digest));
}

static draft *draft_at(const ibf_builder *builder, uint32_t max_digests, uint64_t index) {
  return (draft *)(builder->workspace + draft_offset(max_digests, index));
}

uint64_t ibf_exact_workspace_bytes(const ibf_builder *builder) {
  return draft_offset(max_digests_of(builder), builder->parts);
}

bool ibf_exact_presolve(const ibf_builder *builder, uint64_t index, const ibf_short_digest *members,
                        uint32_t count, void *room) {
  draft *shard = draft_at(builder, max_digests_of(builder), index);
  shard->members = shard->count = count;
  shard->min_words = 0;
  memcpy(shard->digests, members, count * sizeof *members);
  bool solved = ibf_shard_solve(members, count, room, shard->solved, sizeof shard->solved);
  shard->blocks = ibf_read16(shard->solved + IBF_SHARD_BLOCKS_AT);
  return solved;
}

/* Words are dealt out to the blocks a column at a time, from the last block back. */
static uint32_t rank_of(const draft *shard, ibf_short_digest digest) {
  ibf_probe probe;
  if (!ibf_probe_locate(shard->solved, sizeof shard->solved, ibf_digest_of(digest.low, digest.high),
                        &probe)) {
    return 0;
  }
  uint32_t column = ibf_probe_first_failure(&probe);
  return IBF_MIN((column + 1) * shard->blocks - probe.block, RANKS - 1);
}

/* Drops the outsiders that the first ribbon rejects with `min_words`. */
static void drop_rejected(draft *shard) {
  uint32_t kept = shard->members;
  for (uint32_t i = kept; i < shard->count; i++) {
    shard->digests[kept] = shard->digests[i];
    kept += rank_of(shard, shard->digests[i]) > shard->min_words;
  }
  shard->count = kept;
}

/* Drops duplicates and members from the outsiders, and raises `min_words` until few enough are
 * left. That depends only on the set of outsiders so far, so their order cannot matter. */
static isobloom_status compact(const ibf_builder *builder, uint64_t index, isobloom_error *error) {
  uint32_t max_digests = max_digests_of(builder);
  draft *shard = draft_at(builder, max_digests, index);
  size_t slots = 2 * (size_t)max_digests;
  ibf_digest_set set = {(void *)builder->workspace, builder->parts * slots, index * slots, slots,
                        false};
  const ibf_short_digest *member = shard->digests;
  const ibf_short_digest *outsiders = member + shard->members;
  ibf_digest_set_clear(&set);
  if (!ibf_digest_set_add(&set, outsiders, shard->count - shard->members)) {
    return ibf_fail_crowded(error);
  }
  memset(shard->passing, 0, sizeof shard->passing);
  shard->count = shard->members;
  for (size_t i = 0, count = ibf_digest_set_pack(&set); i < count; i++) {
    ibf_short_digest digest = set.slots[i];
    while (member != outsiders && ibf_precedes(*member, digest)) {
      member++;
    }
    if (member == outsiders || ibf_precedes(digest, *member)) {
      shard->digests[shard->count++] = digest;
      shard->passing[rank_of(shard, digest) - 1]++;
    }
  }
  for (size_t words = RANKS - 1; words-- > 0;) {
    shard->passing[words] += shard->passing[words + 1];
  }
  for (uint32_t limit = 2 * mean_slots(builder); shard->passing[shard->min_words] > limit;) {
    shard->min_words++;
  }
  drop_rejected(shard);
  return ISOBLOOM_OK;
}

isobloom_status ibf_exact_exclude(const ibf_builder *builder, const ibf_digest *digests,
                                  size_t count, isobloom_error *error) {
  uint32_t max_digests = max_digests_of(builder);
  for (size_t i = 0; i < count; i++) {
    uint64_t index = ibf_shard_index(digests[i], builder->parts);
    draft *shard = draft_at(builder, max_digests, index);
    ibf_short_digest digest = {digests[i].low, digests[i].high};
    shard->digests[shard->count] = digest;
    shard->count += rank_of(shard, digest) > shard->min_words;
    if (shard->count == max_digests) {
      IBF_TRY(compact(builder, index, error));
    }
  }
  return ISOBLOOM_OK;
}

/* The most words that the first ribbon can have and leave enough for the second, or -1. */
static int first_ribbon_words(const draft *shard, uint32_t shard_bytes) {
  uint32_t all = (shard_bytes - IBF_SHARD_WORDS_AT) / 8;
  for (uint32_t words = IBF_MIN(all, shard->blocks * IBF_FINGERPRINT_BITS) + 1;
       words-- > shard->min_words;) {
    if (words + ibf_shard_blocks(shard->members + shard->passing[words]) <= all) {
      return (int)words;
    }
  }
  return -1;
}

/* Whether shards of this size hold both ribbons and meet the error rate. */
static bool is_large_enough(const ibf_builder *builder, uint32_t shard_bytes) {
  double rates = 0;
  for (uint64_t index = 0; index < builder->parts; index++) {
    const draft *shard = draft_at(builder, max_digests_of(builder), index);
    int words = first_ribbon_words(shard, shard_bytes);
    if (words < 0) {
      return false;
    }
    rates += ibf_shard_rate(IBF_SHARD_WORDS_AT + 8 * (uint32_t)words, shard->blocks) / 2;
  }
  return rates / (double)builder->parts <= IBF_MIN(builder->aim, 0.5);
}

isobloom_status ibf_exact_size(ibf_builder *builder, isobloom_error *error) {
  for (uint64_t index = 0; index < builder->parts; index++) {
    IBF_TRY(compact(builder, index, error));
    const draft *shard = draft_at(builder, max_digests_of(builder), index);
    builder->key_sum = ibf_mix(builder->key_sum + 1) + ibf_digest_sum(shard->digests, shard->count);
  }
  uint32_t too_few = IBF_SHARD_WORDS_AT / 8;
  uint32_t enough = RANKS + 1;
  while (enough - too_few > 1) {
    uint32_t words = (too_few + enough) / 2;
    *(is_large_enough(builder, 8 * words) ? &enough : &too_few) = words;
  }
  ibf_header *header = &builder->header;
  header->shard_bytes = 8 * (uint64_t)enough;
  header->bits = 8 * header->shard_bytes * builder->parts;
  return ibf_shards_check(header, ISOBLOOM_TOO_LARGE, NULL) == ISOBLOOM_OK
             ? ISOBLOOM_OK
             : ibf_fail(
                   error, ISOBLOOM_TOO_LARGE,
                   "the filter is too large: with `exactFor` it can have 32 bits a key, and 1 GiB");
}

bool ibf_exact_solve(const ibf_builder *builder, uint64_t index, void *room, uint8_t *bytes) {
  draft *shard = draft_at(builder, max_digests_of(builder), index);
  uint32_t size = (uint32_t)builder->header.shard_bytes;
  shard->min_words = (uint32_t)first_ribbon_words(shard, size);
  drop_rejected(shard);
  uint32_t first_bytes = IBF_SHARD_WORDS_AT + 8 * shard->min_words;
  /* The same members get the same blocks and attempt again, so the ranks hold. */
  return ibf_shard_solve(shard->digests, shard->members, room, bytes, first_bytes) &&
         ibf_second_ribbon_solve(shard->digests, shard->count, shard->members,
                                 (size - first_bytes) / 8, room, bytes, size);
}
