/* What a builder does for every kind: planning, and packing digests into runs. */
#include "builder/builder.h"
#include "filter/filter.h"

static inline size_t bin_of(ibf_short_digest digest) {
  return (size_t)(digest.high >> (64 - IBF_BIN_BITS));
}

static void sort_into_bins(const ibf_short_digest *digests, uint32_t count,
                           ibf_short_digest *sorted, ibf_bins *bins) {
  uint32_t *starts = bins->starts;
  memset(bins, 0, sizeof *bins);
  for (size_t i = 0; i < count; i++) {
    starts[bin_of(digests[i])]++;
  }
  /* Each bin's end, which moves back to its start as the bin fills. */
  for (size_t bin = 1; bin <= IBF_BINS; bin++) {
    starts[bin] += starts[bin - 1];
  }
  for (size_t i = 0; i < count; i++) {
    sorted[--starts[bin_of(digests[i])]] = digests[i];
  }
}

/* Replaces the names in the options with static strings, since the caller's may be freed before the
 * filter is planned again. */
static void keep_names(isobloom_options *options, const ibf_header *header) {
  uint8_t sizing = 0;
  (void)ibf_find_name(ibf_sizing_name, "sizing", options->sizing, &sizing, NULL);
  options->kind = ibf_kind_name(header->kind);
  options->key_type = ibf_key_type_name(header->key_type);
  options->scheme = ibf_scheme_name(header->scheme);
  options->sizing = ibf_sizing_name(sizing);
}

isobloom_status ibf_builder_start(ibf_builder *builder, const isobloom_options *given,
                                  isobloom_error *error) {
  *builder = (ibf_builder){.pass = IBF_COLLECTING};
  isobloom_options *options = &builder->options;
  *options = ibf_options_or_defaults(given);
  IBF_TRY(ibf_find_kind(options->kind, &builder->header.kind, error));
  const ibf_kind *kind = ibf_kind_of(&builder->header);
  if (kind->is_solved && options->capacity != 0) {
    return ibf_fail(error, ISOBLOOM_WRONG_TYPE,
                    "`kind` %s is sized by its keys, and takes no `capacity`", kind->name);
  }
  builder->adds_directly = ibf_has_size(options) || kind->grow;
  /* Planning for one key reports a wrong option before any key is read. */
  options->capacity += !builder->adds_directly;
  IBF_TRY(ibf_plan(options, &builder->header, error));
  keep_names(options, &builder->header);
  /* No kind's own scheme needs over 128 bits. */
  builder->is_wide = ibf_has_foreign_scheme(&builder->header);
  return ibf_check_limit(ibf_payload_bytes(&builder->header), options->max_bytes, error);
}

isobloom_status ibf_builder_make_exact(ibf_builder *builder, isobloom_error *error) {
  const ibf_kind *kind = ibf_kind_of(&builder->header);
  builder->header.is_exact = kind->is_solved;
  return kind->is_solved ? ISOBLOOM_OK
                         : ibf_fail(error, ISOBLOOM_WRONG_TYPE,
                                    "`exactFor` needs `kind` static, not %s", kind->name);
}

isobloom_status ibf_builder_expect(ibf_builder *builder, uint64_t keys, isobloom_error *error) {
  if (builder->adds_directly || !ibf_kind_of(&builder->header)->can_overfill) {
    return ISOBLOOM_OK;
  }
  builder->adds_directly = true;
  return ibf_fit(&builder->options, keys, &builder->header, error);
}

size_t ibf_builder_pack(const ibf_builder *builder, const ibf_digest *digests, size_t count,
                        ibf_short_digest *run) {
  bool is_wide = builder->is_wide;
  for (const ibf_digest *digest = digests; digest != digests + count; digest++) {
    *run++ = (ibf_short_digest){digest->low, digest->high};
    if (is_wide) {
      *run++ = (ibf_short_digest){digest->more[0], digest->more[1]};
    }
  }
  return count << is_wide;
}

size_t ibf_builder_unpack(const ibf_builder *builder, const ibf_short_digest *run, size_t count,
                          ibf_digest *digests) {
  bool is_wide = builder->is_wide;
  for (const ibf_short_digest *next = run; next != run + count; next += 1 + is_wide) {
    *digests++ = (ibf_digest){next->low, next->high, {next[is_wide].low, next[is_wide].high}};
  }
  return count >> is_wide;
}

ibf_short_digest *ibf_builder_seal_run(const ibf_builder *builder, ibf_short_digest *digests,
                                       uint32_t count, ibf_short_digest *spare, ibf_bins *bins) {
  if (ibf_kind_of(&builder->header)->is_solved) {
    sort_into_bins(digests, count, spare, bins);
    return spare;
  }
  /* The run stays in its order, as one bin. */
  for (size_t bin = 0; bin <= IBF_BINS; bin++) {
    bins->starts[bin] = bin > 0 ? count : 0;
  }
  return digests;
}

isobloom_status ibf_builder_next_pass(ibf_builder *builder, uint64_t collected,
                                      isobloom_error *error) {
  if (ibf_kind_of(&builder->header)->is_solved) {
    return ibf_solver_next_pass(builder, collected, error);
  }
  if (builder->pass == IBF_ADDING) {
    builder->pass = IBF_BUILT;
    return ISOBLOOM_OK;
  }
  builder->pass = IBF_ADDING;
  return ibf_fit(&builder->options, collected >> builder->is_wide, &builder->header, error);
}

void ibf_builder_collect(ibf_builder *builder, const ibf_pass_totals *totals) {
  builder->totals.keys += totals->keys;
  builder->totals.key_sum += totals->key_sum;
  builder->totals.rates += totals->rates;
}
