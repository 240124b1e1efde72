/* Payloads in wasm memories. JavaScript holds each segment, under a handle. */
#include "filter/host.h"

#include "base/bytes.h"
#include "base/error.h"
#include "wasm/export.h"
#include "wasm/scratch.h"

/* One more than the last handle that it gave, or 0 if there is no memory. */
uint32_t IMPORT(allocate)(size_t size);
void IMPORT(release)(uint32_t handle);
/* NULL if the segment is in another memory. */
uint8_t *IMPORT(locate)(uint32_t handle);
void IMPORT(read)(uint32_t handle, size_t offset, uint8_t *bytes, size_t size);
void IMPORT(write)(uint32_t handle, size_t offset, const uint8_t *bytes, size_t size);

isobloom_status ibf_host_provide(isobloom_filter *filter, uint64_t size, isobloom_error *error) {
  for (uint64_t offset = 0, run; offset < size; offset += run) {
    run = ibf_segments_run(&filter->segments, offset, size);
    uint32_t handle = allocate_import((size_t)run);
    if (handle == 0) {
      ibf_host_release(filter, offset);
      return ibf_out_of_memory(size, error);
    }
    filter->holder = offset == 0 ? handle : filter->holder;
  }
  bool is_one_segment = ibf_segments_needed(&filter->segments, size) == 1;
  filter->payload = is_one_segment ? locate_import(filter->holder) : NULL;
  filter->prober = filter->payload ? NULL : &ibf_errand_prober;
  return ISOBLOOM_OK;
}

void ibf_host_release(isobloom_filter *filter, uint64_t size) {
  for (uint32_t i = 0; i < ibf_segments_needed(&filter->segments, size); i++) {
    release_import(filter->holder + i);
  }
}

static uint32_t handle_at(const isobloom_filter *filter, uint64_t offset) {
  return filter->holder + (uint32_t)(offset >> filter->segments.shift);
}

ibf_piece ibf_host_borrow(const isobloom_filter *filter, uint64_t offset, size_t size) {
  if (filter->payload) {
    return (ibf_piece){offset, filter->payload + offset, size};
  }
  ibf_piece piece = {offset, SCRATCH->borrowed,
                     IBF_MIN(size, IBF_INPUT_BYTES - (size_t)offset % IBF_INPUT_BYTES)};
  read_import(handle_at(filter, offset), ibf_segments_within(&filter->segments, offset),
              piece.bytes, piece.size);
  return piece;
}

void ibf_host_write_back(isobloom_filter *filter, ibf_piece piece) {
  if (!filter->payload) {
    write_import(handle_at(filter, piece.offset),
                 ibf_segments_within(&filter->segments, piece.offset), piece.bytes, piece.size);
  }
}
