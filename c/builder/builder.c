#include "builder/builder.h"

#include "base/bytes.h"
#include "base/error.h"
#include "base/names.h"
#include "core/filter.h"
#include "core/fit.h"
#include "core/plan.h"
#include "kinds/static/kind.h"
#include "kinds/static/shard.h"
#include "schemes/sizing.h"

/* A job's digests should stay in the cache while they are sorted. */
enum { JOB_DIGESTS = 1 << 16 };
enum { MOST_SOLUTIONS = 8 };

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
  *builder = (ibf_builder){.pass = IBF_GATHERING};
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
  builder->is_wide = builder->header.scheme != ibf_kind_of(&builder->header)->usual_scheme;
  return ibf_check_limit(ibf_payload_bytes(&builder->header), options->max_bytes, error);
}

isobloom_status ibf_builder_expect(ibf_builder *builder, uint64_t keys, isobloom_error *error) {
  if (builder->adds_directly || !ibf_kind_of(&builder->header)->can_overfill) {
    return ISOBLOOM_OK;
  }
  builder->adds_directly = true;
  return ibf_fit(&builder->options, keys, &builder->header, error);
}

size_t ibf_builder_shorten(const ibf_builder *builder, const ibf_digest *digests, size_t count,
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

size_t ibf_builder_lengthen(const ibf_builder *builder, const ibf_short_digest *run, size_t count,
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

static void begin(ibf_builder *builder, ibf_pass pass, uint64_t digests, uint64_t parts) {
  builder->pass = pass;
  builder->digests = digests;
  builder->parts = parts;
  /* A job reads whole bins, so it takes at least a bin's worth. */
  uint64_t parts_a_job = 1 + parts / IBF_BINS + JOB_DIGESTS / (digests / parts + 1);
  builder->parts_a_job = (uint32_t)IBF_MIN(parts_a_job, parts);
  builder->jobs = (uint32_t)((parts + builder->parts_a_job - 1) / builder->parts_a_job);
  builder->findings = (ibf_findings){0};
}

static isobloom_status begin_solving(ibf_builder *builder, isobloom_error *error) {
  ibf_header *header = &builder->header;
  if (builder->solutions++ == MOST_SOLUTIONS) {
    return ibf_crowded(error);
  }
  IBF_TRY(ibf_static_size(header, builder->aim, error));
  /* The keys and the layout settle every byte of every shard. */
  header->identity = ibf_mix(ibf_mix(builder->key_sum + header->bits) + header->shard_bytes);
  begin(builder, IBF_SOLVING, header->added, ibf_shard_count(header));
  return ibf_check_limit(ibf_payload_bytes(header), builder->options.max_bytes, error);
}

isobloom_status ibf_builder_next_pass(ibf_builder *builder, uint64_t gathered,
                                      isobloom_error *error) {
  ibf_header *header = &builder->header;
  uint64_t allowed_rates = builder->parts * IBF_WHOLE_RATE;
  if (builder->pass == IBF_GATHERING && ibf_kind_of(header)->can_overfill) {
    builder->pass = IBF_ADDING;
    return ibf_fit(&builder->options, gathered >> builder->is_wide, header, error);
  }
  if (builder->pass == IBF_GATHERING) {
    begin(builder, IBF_COUNTING_DISTINCT, gathered, IBF_BINS);
    return ISOBLOOM_OK;
  }
  if (builder->pass == IBF_COUNTING_DISTINCT) {
    header->capacity = header->added = builder->findings.keys;
    builder->key_sum = builder->findings.key_sum;
    builder->aim = header->error_rate;
    return begin_solving(builder, error);
  }
  if (builder->pass == IBF_SOLVING && builder->findings.rates > allowed_rates) {
    builder->aim *= 0.98 * (double)allowed_rates / (double)builder->findings.rates;
    return begin_solving(builder, error);
  }
  builder->pass = IBF_BUILT;
  return ISOBLOOM_OK;
}

void ibf_builder_collect(ibf_builder *builder, const ibf_findings *findings) {
  builder->findings.keys += findings->keys;
  builder->findings.key_sum += findings->key_sum;
  builder->findings.rates += findings->rates;
}

isobloom_status ibf_crowded(isobloom_error *error) {
  return ibf_fail(error, ISOBLOOM_OUT_OF_RANGE,
                  "too many keys fall into one shard of the static filter, as if they were chosen "
                  "to: build it with another `seed`");
}
