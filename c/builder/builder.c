/* A builder's runs of digests, and the order of its passes. */
#include <string.h>

#include "builder/builder.h"
#include "filter/filter.h"

static inline size_t bin_of(ibf_short_digest digest) {
  return (size_t)(digest.high >> (64 - IBF_BIN_BITS));
}

void ibf_sort_into_bins(const ibf_short_digest *digests, uint32_t count, ibf_short_digest *sorted,
                        ibf_bins *bins) {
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

void ibf_put_in_one_bin(uint32_t count, ibf_bins *bins) {
  for (size_t bin = 0; bin <= IBF_BINS; bin++) {
    bins->starts[bin] = bin > 0 ? count : 0;
  }
}

/* A job's digests should stay in the cache while they are sorted. */
enum { JOB_DIGESTS = 1 << 16 };
enum { MAX_SOLUTIONS = 8 };

static bool is_solved(const ibf_header *header) {
  return ibf_kind_of(header)->is_solved;
}

/* The caller's strings may be gone when the filter is planned again. */
static void keep_names(isobloom_options *options, const ibf_header *header) {
  isobloom_shape shape = ibf_header_shape(header);
  uint8_t sizing = 0;
  (void)ibf_find_name(ibf_sizing_name, "sizing", options->sizing, &sizing, NULL);
  options->kind = shape.kind;
  options->key_type = shape.key_type;
  options->scheme = shape.scheme;
  options->sizing = ibf_sizing_name(sizing);
}

isobloom_status ibf_builder_start(ibf_builder *builder, const isobloom_options *given,
                                  isobloom_error *error) {
  *builder = (ibf_builder){.pass = IBF_COLLECTING};
  isobloom_options *options = &builder->options;
  *options = ibf_options_or_defaults(given);
  IBF_TRY(ibf_find_kind(options->kind, &builder->header.kind, error));
  if (is_solved(&builder->header) && options->capacity != 0) {
    return ibf_fail(error, ISOBLOOM_WRONG_TYPE,
                    "`kind` static is sized by its keys, and takes no `capacity`");
  }
  builder->adds_directly = ibf_has_size(options) || ibf_kind_of(&builder->header)->max_layers;
  /* A plan for one key shows a wrong option before any key is read. */
  options->capacity += !builder->adds_directly;
  IBF_TRY(ibf_plan(options, &builder->header, error));
  keep_names(options, &builder->header);
  /* No kind's own scheme needs over 128 bits. */
  builder->is_wide = ibf_has_foreign_scheme(&builder->header);
  return ibf_check_limit(ibf_payload_bytes(&builder->header), options->max_bytes, error);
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
  if (is_solved(&builder->header)) {
    ibf_sort_into_bins(digests, count, spare, bins);
    return spare;
  }
  ibf_put_in_one_bin(count, bins);
  return digests;
}

static void begin_pass(ibf_builder *builder, ibf_pass pass, uint64_t digests, uint64_t parts) {
  builder->pass = pass;
  builder->digests = digests;
  builder->parts = parts;
  /* A job reads whole bins, so it takes at least a bin's worth. */
  uint64_t parts_per_job = 1 + parts / IBF_BINS + JOB_DIGESTS / (digests / parts + 1);
  builder->parts_per_job = (uint32_t)IBF_MIN(parts_per_job, parts);
  builder->jobs = (uint32_t)((parts + builder->parts_per_job - 1) / builder->parts_per_job);
  builder->totals = (ibf_pass_totals){0};
}

static isobloom_status begin_solving(ibf_builder *builder, isobloom_error *error) {
  ibf_header *header = &builder->header;
  if (builder->solutions++ == MAX_SOLUTIONS) {
    return ibf_fail_crowded(error);
  }
  IBF_TRY(ibf_static_size(header, builder->aim, error));
  /* The keys and the layout settle every byte of every shard. */
  header->identity = ibf_mix(ibf_mix(builder->key_sum + header->bits) + header->shard_bytes);
  begin_pass(builder, IBF_SOLVING, header->added, ibf_shard_count(header));
  return ibf_check_limit(ibf_payload_bytes(header), builder->options.max_bytes, error);
}

isobloom_status ibf_builder_next_pass(ibf_builder *builder, uint64_t gathered,
                                      isobloom_error *error) {
  ibf_header *header = &builder->header;
  uint64_t allowed_rates = builder->parts * IBF_WHOLE_RATE;
  if (builder->pass == IBF_COLLECTING && ibf_kind_of(header)->can_overfill) {
    builder->pass = IBF_ADDING;
    return ibf_fit(&builder->options, gathered >> builder->is_wide, header, error);
  }
  if (builder->pass == IBF_COLLECTING) {
    begin_pass(builder, IBF_COUNTING_DISTINCT, gathered, IBF_BINS);
    return ISOBLOOM_OK;
  }
  if (builder->pass == IBF_COUNTING_DISTINCT) {
    header->capacity = header->added = builder->totals.keys;
    builder->key_sum = builder->totals.key_sum;
    builder->aim = header->error_rate;
    return begin_solving(builder, error);
  }
  if (builder->pass == IBF_SOLVING && builder->totals.rates > allowed_rates) {
    builder->aim *= 0.98 * (double)allowed_rates / (double)builder->totals.rates;
    return begin_solving(builder, error);
  }
  builder->pass = IBF_BUILT;
  return ISOBLOOM_OK;
}

void ibf_builder_collect(ibf_builder *builder, const ibf_pass_totals *totals) {
  builder->totals.keys += totals->keys;
  builder->totals.key_sum += totals->key_sum;
  builder->totals.rates += totals->rates;
}

isobloom_status ibf_fail_crowded(isobloom_error *error) {
  return ibf_fail(error, ISOBLOOM_OUT_OF_RANGE,
                  "too many keys fall into one shard of the static filter, as if they were chosen "
                  "to: build it with another `seed`");
}
