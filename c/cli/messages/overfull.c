#include "cli/messages/overfull.h"

#include "cli/messages/numbers.h"
#include "cli/messages/report.h"

void warn_if_overfull(const isobloom_filter *filter) {
  uint64_t capacity = isobloom_shape_of(filter).capacity;
  isobloom_health health = capacity > 0 ? isobloom_health_of(filter) : ISOBLOOM_CAPACITY_UNKNOWN;
  if (health != ISOBLOOM_FAR_OVER_CAPACITY && health != ISOBLOOM_FULL) {
    return;
  }
  isobloom_stats stats = isobloom_stats_of(filter);
  if (stats.added <= capacity) {
    note("warning: every key passes this filter. Build it again with a larger --capacity or a "
         "lower --error-rate");
    return;
  }
  note("warning: the filter is well over its capacity of %s, and its error rate is now %s. Build "
       "it again with a larger --capacity, or with --kind growing",
       show_count(capacity).text, show_percent(stats.estimated_error_rate).text);
}
