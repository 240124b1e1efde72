/* isobloom build */
#include "cli/cli.h"

typedef struct build_job {
  const arguments *args;
  isobloom_options options;
  destination to;
  lists input, exact_for;
  isobloom_filter *filter;
} build_job;

/* An empty filter with a size that the library chose for so many keys. */
static void create_for(build_job *job, uint64_t keys) {
  isobloom_builder *builder;
  isobloom_error error;
  isobloom_options options = job->options;
  options.temporary_folder = NULL;
  isobloom_free(job->filter);
  require_made(job->args, isobloom_builder_create(&options, &builder, &error), &error);
  require_made(job->args, isobloom_builder_expect(builder, keys, &error), &error);
  require_made(job->args, isobloom_builder_finish(builder, &job->filter, &error), &error);
  isobloom_builder_free(builder);
  measure_dump(job->filter, job->to);
}

static void create(build_job *job) {
  const arguments *args = job->args;
  isobloom_shape shape;
  isobloom_error error;
  if (args->given[FLAG_CAPACITY] || args->given[FLAG_BITS] || args->given[FLAG_HASHES] ||
      isobloom_plan(&job->options, &shape, NULL) == ISOBLOOM_OK) {
    require_made(args, isobloom_create(&job->options, &job->filter, &error), &error);
    measure_dump(job->filter, job->to);
  } else {
    /* A filter for one key shows a wrong flag before the lists are read. */
    create_for(job, 1);
    /* Counting first keeps the memory flat, where a builder would have to hold every digest. */
    create_for(job, lists_count(&job->input, isobloom_shape_of(job->filter).key_type, false));
  }
}

static void feed_builder(void *builder, const isobloom_batch *batch) {
  isobloom_error error;
  require(isobloom_builder_add(builder, batch->keys, batch->count, &error), &error);
}

static void feed_exact_for(void *builder, const isobloom_batch *batch) {
  isobloom_error error;
  require(isobloom_builder_exact_for(builder, batch->keys, batch->count, &error), &error);
}

static void use_builder(build_job *job) {
  isobloom_builder *builder;
  isobloom_error error;
  require_made(job->args, isobloom_builder_create(&job->options, &builder, &error), &error);
  list_handler handler = {.key_type = job->options.key_type ? job->options.key_type : "text",
                          .label = "Adding",
                          .on_batch = feed_builder,
                          .context = builder};
  lists_read(&job->input, &handler);
  if (job->exact_for.count > 0) {
    /* The call with no keys makes the filter an exact one even if the lists are empty. */
    require_made(job->args, isobloom_builder_exact_for(builder, NULL, 0, &error), &error);
    handler.label = "Excluding";
    handler.on_batch = feed_exact_for;
    lists_read(&job->exact_for, &handler);
  }
  require_made(job->args, isobloom_builder_finish(builder, &job->filter, &error), &error);
  isobloom_builder_free(builder);
}

static void make_filter(build_job *job) {
  isobloom_error error;
  require_made(job->args, isobloom_suit_format(&job->options, job->to.format, &error), &error);
  if (isobloom_kind_can(job->options.kind, ISOBLOOM_CAN_ADD, NULL) == ISOBLOOM_UNSUPPORTED) {
    use_builder(job);
  } else if (job->exact_for.count > 0) {
    fail("--exact-for needs --kind static");
  } else {
    create(job);
    add_lists(&job->input, job->filter, job->options.threads);
  }
  uint64_t keys = job->input.counts.keys;
  if (keys < job->args->min_keys) {
    fail("the lists have %s key%s, and --min-keys is %s, so nothing was written",
         format_count(keys).text, keys == 1 ? "" : "s", format_count(job->args->min_keys).text);
  }
}

/* The first key shows a header row, quotes or a second column at a glance. */
static void print_summary(const build_job *job, uint64_t bytes) {
  const list_counts *counts = &job->input.counts;
  bool trimmed = counts->trimmed > 0;
  message_text trimming = describe_trimming(counts->trimmed, job->filter);
  char exact[96] = "";
  if (job->exact_for.count > 0) {
    uint64_t keys = job->exact_for.counts.keys;
    (void)snprintf(exact, sizeof exact, "; exact for %s key%s", format_count(keys).text,
                   keys == 1 ? "" : "s");
  }
  note("wrote %s to %s: %s key%s%s%s%s%s%s", format_size(bytes + job->to.hex).text,
       is_dash(job->to.path) ? "standard output" : job->to.path, format_count(counts->keys).text,
       counts->keys == 1 ? "" : "s", counts->keys > 0 ? ", the first " : "", counts->first_key.text,
       trimmed ? "; " : "", trimmed ? trimming.text : "", exact);
}

exit_status run_build(const arguments *args) {
  build_job job = {.args = args, .options = args->options, .to = output_of(args)};
  job.input = lists_open(args, false);
  job.exact_for = lists_open_exact_for(&job.input);
  lists_differ_from_output(&job.input, job.to.path);
  lists_differ_from_output(&job.exact_for, job.to.path);
  check_destination(job.to);
  make_filter(&job);
  uint64_t bytes = measure_dump(job.filter, job.to);
  lock_file(job.to.path, false);
  save_filter(job.filter, job.to);
  print_summary(&job, bytes);
  warn_if_overfull(job.filter);
  lists_close(&job.input);
  lists_close(&job.exact_for);
  isobloom_free(job.filter);
  return EXIT_DONE;
}
