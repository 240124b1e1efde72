#include "cli/overfull.h"

#include <math.h>

#include "cli/numbers.h"
#include "cli/report.h"

/* Duplicates raise `added` and do no harm, so the estimate decides, with room for its noise. */
void warn_if_overfull(const isobloom_filter *filter) {
  isobloom_shape shape = isobloom_shape_of(filter);
  if (shape.capacity == 0) {
    return;
  }
  isobloom_stats stats = isobloom_stats_of(filter);
  double capacity = (double)shape.capacity;
  if (stats.added > shape.capacity && stats.estimated_count > 1.2 * capacity + sqrt(capacity)) {
    note("warning: the filter is well over its capacity of %s, and its error rate is now %s. "
         "Build it again with a larger --capacity",
         show_count(shape.capacity).text, show_percent(stats.estimated_error_rate).text);
  }
}
