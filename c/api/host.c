/* Payloads on the heap. */
#include "filter/host.h"

#include <stdlib.h>

#include "base/error.h"
#include "posix/huge_pages.h"

/* So that a blocked filter's key touches one cache line. */
enum { ALIGNMENT = 64 };

/* After the table of segments comes what calloc gave for each. */
isobloom_status ibf_host_provide(isobloom_filter *filter, uint64_t size, isobloom_error *error) {
  ibf_segments *segments = &filter->segments;
  size_t count = ibf_segments_needed(segments, size);
  segments->table = calloc(2 * count, sizeof *segments->table);
  if (!segments->table) {
    return ibf_out_of_memory(size, error);
  }
  segments->count = count;
  for (size_t i = 0; i < count; i++) {
    size_t bytes = ibf_segments_run(segments, (uint64_t)i << segments->shift, size);
    uint8_t *memory = calloc(bytes + ALIGNMENT - 1, 1);
    if (!memory) {
      ibf_host_release(filter, size);
      return ibf_out_of_memory(size, error);
    }
    segments->table[i] = memory + (0 - (uintptr_t)memory) % ALIGNMENT;
    segments->table[count + i] = memory;
    ibf_prefer_huge_pages(segments->table[i], bytes);
  }
  filter->payload = count == 1 ? segments->table[0] : NULL;
  return ISOBLOOM_OK;
}

void ibf_host_release(isobloom_filter *filter, uint64_t size) {
  (void)size;
  for (size_t i = 0; i < filter->segments.count; i++) {
    free(filter->segments.table[filter->segments.count + i]);
  }
  free(filter->segments.table);
}

ibf_piece ibf_host_borrow(const isobloom_filter *filter, uint64_t offset, size_t size) {
  return (ibf_piece){offset, ibf_segments_at(&filter->segments, offset), size};
}

void ibf_host_write_back(isobloom_filter *filter, ibf_piece piece) {
  (void)filter;
  (void)piece;
}
