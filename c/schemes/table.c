#include "core/bytes.h"
#include "schemes/scheme.h"

extern const ibf_scheme ibf_scheme_xxh128, ibf_scheme_parquet;

const ibf_scheme *const ibf_schemes[] = {
    [IBF_SCHEME_XXH128] = &ibf_scheme_xxh128,
    [IBF_SCHEME_PARQUET] = &ibf_scheme_parquet,
};

const char *ibf_scheme_name(unsigned id) {
  return id > 0 && id < IBF_COUNT(ibf_schemes) ? ibf_schemes[id]->name : NULL;
}
