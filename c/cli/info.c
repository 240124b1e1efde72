/* isobloom info and isobloom plan */
#include <inttypes.h>
#include <math.h>

#include "cli/cli.h"

#define UNKNOWN "unknown"

static void print_json_number(const char *name, bool known, double value) {
  printf(",\"%s\":%s", name, known && isfinite(value) ? format_exactly(value).text : "null");
}

/* Every count here is below 2^53, so a double holds it exactly. */
static void print_info_json(const isobloom_filter *filter) {
  isobloom_shape shape = isobloom_shape_of(filter);
  isobloom_stats stats = isobloom_stats_of(filter);
  printf("{\"kind\":\"%s\",", shape.kind);
  printf(shape.key_type ? "\"keyType\":\"%s\"" : "\"keyType\":%s",
         shape.key_type ? shape.key_type : "null");
  printf(",\"scheme\":\"%s\"", shape.scheme);
  print_json_number("bits", true, (double)shape.bits);
  print_json_number("hashes", true, (double)shape.hashes);
  printf(",\"seed\":\"%" PRIu64 "\"", shape.seed);
  print_json_number("capacity", shape.capacity > 0, (double)shape.capacity);
  print_json_number("errorRate", shape.error_rate > 0, shape.error_rate);
  print_json_number("byteLength", true, (double)shape.byte_length);
  print_json_number("added", stats.added != ISOBLOOM_UNKNOWN, (double)stats.added);
  print_json_number("load", true, stats.load);
  print_json_number("setBits", true, (double)stats.set_bits);
  print_json_number("fill", true, stats.fill);
  print_json_number("estimatedCount", true, stats.estimated_count);
  print_json_number("estimatedErrorRate", true, stats.estimated_error_rate);
  printf(",\"ignoreCase\":%s", shape.ignore_case ? "true" : "false");
  print_json_number("window", shape.window > 0, (double)shape.window);
  printf("}\n");
}

/* `remark` follows in brackets, with `figure` before it, unless it is NULL. */
static void print_row(const char *label, const char *value, const char *figure,
                      const char *remark) {
  printf("%-21s %s", label, value);
  if (remark) {
    printf(" (%s %s)", figure, remark);
  }
  putchar('\n');
}

/* False for a static filter, which has no hashes or set bits to show. */
static bool sets_bits(isobloom_shape shape) {
  return isobloom_kind_can(shape.kind, ISOBLOOM_CAN_ADD, NULL) == ISOBLOOM_OK;
}

static void print_size(isobloom_shape shape) {
  bool can_overfill = shape.error_rate > 0 && sets_bits(shape) &&
                      isobloom_kind_can(shape.kind, ISOBLOOM_CAN_GROW, NULL) != ISOBLOOM_OK;
  print_row("Capacity", shape.capacity > 0 ? format_count(shape.capacity).text : UNKNOWN, NULL,
            NULL);
  print_row("Error rate", shape.error_rate > 0 ? format_percent(shape.error_rate).text : UNKNOWN,
            "at", can_overfill ? "capacity" : NULL);
  number_text share;
  (void)snprintf(share.text, sizeof share.text, "%.1f",
                 (double)shape.bits / fmax((double)shape.capacity, 1));
  print_row("Bits", format_count(shape.bits).text, share.text, shape.capacity > 0 ? "a key" : NULL);
  if (sets_bits(shape)) {
    print_row("Hashes", format_count(shape.hashes).text, NULL, NULL);
  }
  print_row("Size", format_size(shape.byte_length).text, format_count(shape.byte_length).text,
            shape.byte_length >= 1024 ? "bytes" : NULL);
}

static void print_fill(isobloom_stats stats) {
  print_row("Keys added",
            stats.added == ISOBLOOM_UNKNOWN ? UNKNOWN : format_count(stats.added).text,
            format_percent(stats.load).text, isnan(stats.load) ? NULL : "of capacity");
  print_row("Bits set", format_count(stats.set_bits).text, format_percent(stats.fill).text, "full");
  print_row("Estimated keys",
            isinf(stats.estimated_count)
                ? "too many to tell"
                : format_count((uint64_t)round(stats.estimated_count)).text,
            NULL, NULL);
}

static void print_info(const isobloom_filter *filter) {
  isobloom_shape shape = isobloom_shape_of(filter);
  isobloom_stats stats = isobloom_stats_of(filter);
  print_row("Format", isobloom_format_of(filter), NULL, NULL);
  print_row("Kind", shape.kind, NULL, NULL);
  print_row("Key type", shape.key_type ? shape.key_type : UNKNOWN, NULL, NULL);
  print_row("Letter case", shape.ignore_case ? "ignored" : "counts", NULL, NULL);
  if (shape.window > 0) {
    print_row("Window", format_duration(shape.window).text, NULL, NULL);
  }
  print_row("Scheme", shape.scheme, NULL, NULL);
  printf("%-21s %" PRIu64 "\n", "Seed", shape.seed);
  print_size(shape);
  putchar('\n');
  if (sets_bits(shape)) {
    print_fill(stats);
  } else {
    print_row("Distinct keys", format_count(stats.added).text, NULL, NULL);
  }
  print_row("Estimated error rate", format_percent(stats.estimated_error_rate).text, NULL, NULL);
}

exit_status run_info(const arguments *args) {
  isobloom_filter *filter = load_filter(args, args->operands[0], NULL);
  if (!args->given[FLAG_QUIET]) {
    (args->given[FLAG_JSON] ? print_info_json : print_info)(filter);
  }
  isobloom_free(filter);
  return EXIT_DONE;
}

exit_status run_plan(const arguments *args) {
  isobloom_shape shape;
  isobloom_error error;
  require_made(args, isobloom_plan(&args->options, &shape, &error), &error);
  if (args->given[FLAG_QUIET]) {
    return EXIT_DONE;
  }
  if (args->given[FLAG_JSON]) {
    printf("{\"bits\":%" PRIu64 ",\"hashes\":%" PRIu64 ",\"byteLength\":%" PRIu64 "}\n", shape.bits,
           shape.hashes, shape.byte_length);
  } else {
    print_size(shape);
  }
  return EXIT_DONE;
}
