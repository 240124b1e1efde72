#include "posix/read_at.h"

#include <errno.h>
#include <unistd.h>

bool ibf_read_at(int descriptor, uint64_t offset, void *bytes, size_t capacity, size_t *size) {
  *size = 0;
  for (ssize_t got = -1; *size < capacity && got != 0;) {
    got = pread(descriptor, (char *)bytes + *size, capacity - *size, (off_t)(offset + *size));
    if (got < 0 && errno != EINTR) {
      return false;
    }
    *size += got > 0 ? (size_t)got : 0;
  }
  return true;
}
