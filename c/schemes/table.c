/* The table of schemes. isobloom/lite has a smaller one. */
#include "base/base.h"
#include "schemes/schemes.h"

extern const ibf_scheme ibf_scheme_xxh128, ibf_scheme_parquet, ibf_scheme_murmur3,
    ibf_scheme_jennifer, ibf_scheme_libbloom, ibf_scheme_guava, ibf_scheme_guava_32,
    ibf_scheme_meziantou_xxh128, ibf_scheme_meziantou_xxh64, ibf_scheme_meziantou_xxh32,
    ibf_scheme_meziantou_xxh3, ibf_scheme_spark_v1, ibf_scheme_spark_v2, ibf_scheme_bits_and_blooms,
    ibf_scheme_dcso, ibf_scheme_bloom_filters, ibf_scheme_bloomfilter, ibf_scheme_xxh3;

const ibf_scheme *const ibf_schemes[] = {
    [IBF_SCHEME_XXH128] = &ibf_scheme_xxh128,
    [IBF_SCHEME_PARQUET] = &ibf_scheme_parquet,
    [IBF_SCHEME_MURMUR3] = &ibf_scheme_murmur3,
    [IBF_SCHEME_JENNIFER] = &ibf_scheme_jennifer,
    [IBF_SCHEME_LIBBLOOM] = &ibf_scheme_libbloom,
    [IBF_SCHEME_GUAVA] = &ibf_scheme_guava,
    [IBF_SCHEME_GUAVA_32] = &ibf_scheme_guava_32,
    [IBF_SCHEME_MEZIANTOU_XXH128] = &ibf_scheme_meziantou_xxh128,
    [IBF_SCHEME_MEZIANTOU_XXH64] = &ibf_scheme_meziantou_xxh64,
    [IBF_SCHEME_MEZIANTOU_XXH32] = &ibf_scheme_meziantou_xxh32,
    [IBF_SCHEME_MEZIANTOU_XXH3] = &ibf_scheme_meziantou_xxh3,
    [IBF_SCHEME_SPARK_V1] = &ibf_scheme_spark_v1,
    [IBF_SCHEME_SPARK_V2] = &ibf_scheme_spark_v2,
    [IBF_SCHEME_BITS_AND_BLOOMS] = &ibf_scheme_bits_and_blooms,
    [IBF_SCHEME_DCSO] = &ibf_scheme_dcso,
    [IBF_SCHEME_BLOOM_FILTERS] = &ibf_scheme_bloom_filters,
    [IBF_SCHEME_BLOOMFILTER] = &ibf_scheme_bloomfilter,
    [IBF_SCHEME_XXH3] = &ibf_scheme_xxh3,
};

const char *ibf_scheme_name(unsigned id) {
  return id > 0 && id < IBF_COUNT(ibf_schemes) ? ibf_schemes[id]->name : NULL;
}
