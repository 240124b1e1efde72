// Boost.Bloom's counterpart of a blocked filter: eight 32-bit words a key, with its default hash.
#include <boost/bloom.hpp>
#include <ranges>
#include <span>
#include <string_view>

#include "peer.h"

static boost::bloom::filter<std::string_view, 1, boost::bloom::fast_multiblock32<8>> filter;

static std::string_view text_of(const isobloom_key &key) {
  return {static_cast<const char *>(key.data), key.size};
}

size_t peer_reset(size_t capacity, double error_rate) {
  filter.reset(capacity, error_rate);
  return filter.capacity() / 8;
}

void peer_add(const isobloom_key *keys, size_t count) {
  for (const isobloom_key &key : std::span(keys, count)) {
    filter.insert(text_of(key));
  }
}

void peer_has(const isobloom_key *keys, size_t count, uint8_t *answers) {
  for (const isobloom_key &key : std::span(keys, count)) {
    *answers++ = filter.may_contain(text_of(key));
  }
}

void peer_has_many(const isobloom_key *keys, size_t count, uint8_t *answers) {
  auto texts = std::span(keys, count) | std::views::transform(text_of);
  filter.may_contain(texts.begin(), texts.end(),
                     [&](std::string_view, bool present) { *answers++ = present; });
}
