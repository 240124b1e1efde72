/* The public call that adds from several threads. */
#include "kinds/shared.h"

#include "api/digests.h"
#include "base/bytes.h"
#include "core/filter.h"
#include "core/fit.h"

/* Threads can neither count a fitted filter's bits nor change its kind, so it takes only the keys
 * that it was sized for. */
static bool reserve(ibf_header *header, size_t count) {
  uint64_t added = __atomic_load_n(&header->added, __ATOMIC_RELAXED);
  do {
    if (header->is_fitted && count > 0 && added + count > header->capacity) {
      return false;
    }
  } while (!__atomic_compare_exchange_n(&header->added, &added, added + count, true,
                                        __ATOMIC_RELAXED, __ATOMIC_RELAXED));
  return true;
}

isobloom_status isobloom_add_shared(isobloom_filter *filter, const isobloom_key *keys, size_t count,
                                    isobloom_error *error) {
  IBF_TRY(ibf_filter_can(filter, ISOBLOOM_CAN_SHARE, error));
  for (size_t done = 0, digested; done < count; done += digested) {
    ibf_digest digests[IBF_BATCH_KEYS];
    size_t batch = IBF_MIN(count - done, IBF_BATCH_KEYS);
    isobloom_status status =
        ibf_digest_batch(&filter->header, keys + done, batch, digests, &digested, error);
    if (!reserve(&filter->header, digested)) {
      status = ibf_refuse_overfill("more from several threads", error);
      digested = 0;
    }
    ibf_shared_add(filter, digests, digested);
    if (status != ISOBLOOM_OK) {
      ibf_error_locate(error, done + digested);
      return status;
    }
  }
  return ISOBLOOM_OK;
}
