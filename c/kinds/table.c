/* The table of kinds. isobloom/lite has a smaller one. */
#include "kinds/kinds.h"

const ibf_kind *const ibf_kinds[] = {
    [IBF_CLASSIC] = &ibf_kind_classic, [IBF_COUNTING] = &ibf_kind_counting,
    [IBF_BLOCKED] = &ibf_kind_blocked, [IBF_STATIC] = &ibf_kind_static,
    [IBF_GROWING] = &ibf_kind_growing,
};

const char *ibf_kind_name(unsigned id) {
  return id > 0 && id < IBF_COUNT(ibf_kinds) ? ibf_kinds[id]->name : NULL;
}
