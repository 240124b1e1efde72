/* Building a static filter: what the files that plan and solve one share. */
#pragma once

#include "kinds/solver.h"
#include "kinds/static/static.h"

/* --- solve.c: Dillinger and Walzer's standard ribbon (arXiv 2103.02515). */

/* The blocks that a shard of so many keys is first tried with. */
uint32_t ibf_shard_blocks(uint32_t keys);

/* The bytes of `room` that it takes to solve up to so many keys. */
size_t ibf_solving_room(uint32_t keys);

/* Writes all of a shard but its checksum. The digests must be distinct, and their order does not
 * matter. It fails only for keys that were chosen to make it fail. */
bool ibf_shard_solve(const ibf_short_digest *digests, uint32_t count, void *room, uint8_t *shard,
                     uint32_t shard_bytes);

/* Writes the second ribbon into a shard's last `blocks` words. The first `members` of the digests
 * will pass it, and the others fail it. */
bool ibf_second_ribbon_solve(const ibf_short_digest *digests, uint32_t count, uint32_t members,
                             uint32_t blocks, void *room, uint8_t *shard, uint32_t shard_bytes);

/* --- kind.c */

/* The exact share of absent keys that a shard with so many blocks lets pass. */
double ibf_shard_rate(uint32_t shard_bytes, uint32_t blocks);

/* Sets the size for `capacity` distinct keys, aiming at this rate. */
isobloom_status ibf_static_size(ibf_header *header, double error_rate, isobloom_error *error);

/* --- passes.c */

/* The error for keys that do not spread as chance would have them. */
isobloom_status ibf_fail_crowded(isobloom_error *error);

static inline bool ibf_precedes(ibf_short_digest a, ibf_short_digest b) {
  return a.high < b.high || (a.high == b.high && a.low < b.low);
}

/* A shard with more keys than this did not get them by chance. */
static inline uint32_t ibf_max_shard_keys(const ibf_builder *builder) {
  uint32_t mean = (uint32_t)(builder->digests / builder->parts);
  return mean + mean / 4 + IBF_BLOCK_SLOTS;
}

void ibf_digest_set_clear(ibf_digest_set *set);

/* False if the digests crowd together, and then the set is spoilt. */
bool ibf_digest_set_add(ibf_digest_set *set, const ibf_short_digest *digests, size_t count);

/* Moves the digests to the start of `slots`, in order, and returns their number. */
size_t ibf_digest_set_pack(ibf_digest_set *set);

/* --- exact.c */

/* The mean number of members in a shard. With more, 32 columns might not fit in one. */
enum { IBF_EXACT_SHARD_KEYS = 3584 };

uint64_t ibf_exact_workspace_bytes(const ibf_builder *builder);

/* Keeps a shard's members, which are sorted, and solves them with every column. */
bool ibf_exact_presolve(const ibf_builder *builder, uint64_t index, const ibf_short_digest *members,
                        uint32_t count, void *room);

/* After the last outsider: sets the header's size, and adds the outsiders to `key_sum`. */
isobloom_status ibf_exact_size(ibf_builder *builder, isobloom_error *error);

/* Writes all of a shard but its checksum. */
bool ibf_exact_solve(const ibf_builder *builder, uint64_t index, void *room, uint8_t *shard);

static inline uint64_t ibf_digest_sum(const ibf_short_digest *digests, size_t count) {
  uint64_t sum = 0;
  for (size_t i = 0; i < count; i++) {
    sum += ibf_mix(digests[i].low + ibf_mix(digests[i].high));
  }
  return sum;
}
