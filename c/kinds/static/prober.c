/* Asking a static filter that is in memory. */
#include "kinds/static/probe.h"
#include "schemes/xxhash_inline.h"

enum { GROUP_KEYS = 32 };

/* Each step runs over the whole group before the next needs what it fetched. */
static void has_group(const isobloom_filter *filter, uint64_t shard_count,
                      const ibf_digest *digests, size_t count, uint8_t *restrict present) {
  uint32_t shard_bytes = (uint32_t)filter->header.shard_bytes;
  bool is_exact = filter->header.is_exact;
  const uint8_t *shards[GROUP_KEYS];
  for (size_t i = 0; i < count; i++) {
    shards[i] = ibf_payload_find(filter, ibf_shard_index(digests[i], shard_count) * shard_bytes);
    if (shards[i]) {
      ibf_prefetch(shards[i] + IBF_SHARD_BLOCKS_AT);
    }
  }
  ibf_probe probes[GROUP_KEYS];
  for (size_t i = 0; i < count; i++) {
    probes[i].columns = 0;
    present[i] =
        !shards[i] ||
        ibf_probe_locate(
            shards[i], ibf_first_ribbon_bytes(shards[i] + IBF_SHARD_KEYS_AT, shard_bytes, is_exact),
            digests[i], &probes[i]);
  }
  for (const ibf_probe *probe = probes; probe != probes + count; probe++) {
    if (probe->columns > 0) {
      ibf_prefetch(probe->first);
      ibf_prefetch(probe->second);
      ibf_prefetch(probe->third);
      ibf_prefetch(probe->third + 8 * (size_t)probe->columns - 1);
    }
  }
  for (size_t i = 0; i < count; i++) {
    present[i] &= ibf_probe_holds(&probes[i]);
  }
  for (size_t i = 0; is_exact && i < count; i++) {
    if (present[i] && shards[i]) {
      present[i] = ibf_second_ribbon_holds(shards[i], shard_bytes, digests[i]);
    }
  }
}

static void static_has(const isobloom_filter *filter, const ibf_digest *digests, size_t count,
                       uint8_t *present) {
  uint64_t shard_count = ibf_shard_count(&filter->header);
  for (size_t done = 0; done < count; done += GROUP_KEYS) {
    has_group(filter, shard_count, digests + done, IBF_MIN(count - done, GROUP_KEYS),
              present + done);
  }
}

IBF_HASHES_INLINE static isobloom_status
static_has_key(const isobloom_filter *filter, const uint8_t *key, size_t size, bool *present) {
  ibf_digest digest = ibf_xxh128_key(key, size, filter->header.seed);
  uint32_t shard_bytes = (uint32_t)filter->header.shard_bytes;
  uint64_t index = ibf_shard_index(digest, (uint32_t)ibf_shard_count(&filter->header));
  *present = ibf_shard_has(filter->payload + index * shard_bytes, shard_bytes,
                           filter->header.is_exact, digest);
  return ISOBLOOM_OK;
}

const ibf_prober ibf_static_prober = {.has = static_has, .key_calls = {.has = static_has_key}};
