/* A filter's statistics and health. */
#include "filter/filter.h"

#include <math.h>

static void add_layer(isobloom_stats *stats, const ibf_header *layer, const ibf_tally *tally) {
  isobloom_stats own = {0};
  ibf_kind_of(layer)->estimate(layer, tally, &own);
  stats->set_bits += tally->set_bits;
  stats->estimated_count += own.estimated_count;
  stats->estimated_error_rate += own.estimated_error_rate * (1 - stats->estimated_error_rate);
}

static isobloom_stats complete_stats(isobloom_stats stats, const ibf_header *header) {
  stats.added = ibf_known_added(header);
  bool has_load =
      stats.added != ISOBLOOM_UNKNOWN && header->capacity != 0 && !ibf_kind_of(header)->grow;
  stats.load = has_load ? (double)stats.added / (double)header->capacity : (double)NAN;
  stats.fill = header->bits > 0 ? (double)stats.set_bits / (double)header->bits : 0;
  return stats;
}

isobloom_stats ibf_tally_stats(const ibf_header *header, const ibf_tally *tally) {
  isobloom_stats stats = {0};
  add_layer(&stats, header, tally);
  return complete_stats(stats, header);
}

isobloom_stats isobloom_stats_of(const isobloom_filter *filter) {
  isobloom_stats stats = {0};
  for (size_t i = 0; i < (filter->layers ? filter->header.layer_count : 1U); i++) {
    const isobloom_filter *layer = filter->layers ? &filter->layers[i] : filter;
    ibf_tally tally = {0};
    IBF_FOR_PIECES(piece, layer, 0, ibf_payload_bytes(&layer->header)) {
      ibf_kind_of(&layer->header)->tally(&layer->header, piece.bytes, piece.size, &tally);
    }
    add_layer(&stats, &layer->header, &tally);
  }
  return complete_stats(stats, &filter->header);
}

isobloom_health ibf_health(const ibf_header *header, const isobloom_stats *stats) {
  uint64_t capacity = header->capacity;
  if (stats->estimated_count == 0) {
    return ISOBLOOM_EMPTY;
  }
  if (isinf(stats->estimated_count)) {
    return ISOBLOOM_FULL;
  }
  if (!ibf_kind_of(header)->can_overfill || stats->added <= capacity ||
      (header->is_fitted && ibf_keeps_rate(header, (double)stats->set_bits))) {
    return ISOBLOOM_HEALTHY;
  }
  if (capacity == 0) {
    return ISOBLOOM_CAPACITY_UNKNOWN;
  }
  /* The estimate strays by up to about the square root of the count. */
  double least_load = (stats->estimated_count - sqrt((double)capacity)) / (double)capacity;
  if (least_load > 1.2) {
    return ISOBLOOM_FAR_OVER_CAPACITY;
  }
  return least_load > 1.02 ? ISOBLOOM_OVER_CAPACITY : ISOBLOOM_HEALTHY;
}
