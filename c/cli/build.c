/* isobloom build */
#include "cli/cli.h"

typedef struct build_job {
  const arguments *args;
  isobloom_options options;
  destination to;
  lists input, exact_for;
  isobloom_filter *filter;
} build_job;

static bool apply_format_defaults(build_job *job) {
  isobloom_error error;
  return accepted(job->args, isobloom_suit_format(&job->options, job->to.format, &error), &error);
}

static bool is_size_given(const arguments *args) {
  return args->given[FLAG_CAPACITY] || args->given[FLAG_BITS] || args->given[FLAG_HASHES];
}

static bool create(build_job *job) {
  isobloom_error error;
  uint64_t bytes;
  return accepted(job->args, isobloom_create(&job->options, &job->filter, &error), &error) &&
         measure_dump(job->filter, job->to, &bytes);
}

/* An empty filter with a size that the library chose for so many keys. */
static bool create_for(build_job *job, uint64_t keys) {
  isobloom_builder *builder;
  isobloom_error error;
  uint64_t bytes;
  isobloom_options options = job->options;
  options.temporary_folder = NULL;
  isobloom_free(job->filter);
  job->filter = NULL;
  bool created =
      accepted(job->args, isobloom_builder_create(&options, &builder, &error), &error) &&
      accepted(job->args, isobloom_builder_expect(builder, keys, &error), &error) &&
      accepted(job->args, isobloom_builder_finish(builder, &job->filter, &error), &error);
  isobloom_builder_free(builder);
  return created && measure_dump(job->filter, job->to, &bytes);
}

/* Counting first keeps the memory flat, where a builder would have to hold every digest. */
static bool create_to_fit(build_job *job) {
  isobloom_shape shape;
  if (is_size_given(job->args) || isobloom_plan(&job->options, &shape, NULL) == ISOBLOOM_OK) {
    return create(job);
  }
  /* A filter for one key shows a wrong flag before the lists are read. */
  uint64_t keys;
  return create_for(job, 1) &&
         lists_count(&job->input, isobloom_shape_of(job->filter).key_type, &keys) &&
         create_for(job, keys);
}

static next_step feed_builder(void *builder, const isobloom_batch *batch) {
  isobloom_error error;
  return continue_if(
      succeeded(isobloom_builder_add(builder, batch->keys, batch->count, &error), &error));
}

static next_step feed_exact_for(void *builder, const isobloom_batch *batch) {
  isobloom_error error;
  return continue_if(
      succeeded(isobloom_builder_exact_for(builder, batch->keys, batch->count, &error), &error));
}

static bool read_exact_for(build_job *job, list_handler handler) {
  isobloom_error error;
  handler.label = "Excluding";
  handler.on_batch = feed_exact_for;
  /* The call with no keys makes the filter an exact one even if the lists are empty. */
  return accepted(job->args, isobloom_builder_exact_for(handler.context, NULL, 0, &error),
                  &error) &&
         lists_read(&job->exact_for, &handler);
}

static bool use_builder(build_job *job) {
  isobloom_builder *builder;
  isobloom_error error;
  if (!accepted(job->args, isobloom_builder_create(&job->options, &builder, &error), &error)) {
    return false;
  }
  list_handler handler = {.key_type = job->options.key_type ? job->options.key_type : "text",
                          .label = "Adding",
                          .on_batch = feed_builder,
                          .context = builder};
  bool built = lists_read(&job->input, &handler) &&
               (job->exact_for.count == 0 || read_exact_for(job, handler)) &&
               accepted(job->args, isobloom_builder_finish(builder, &job->filter, &error), &error);
  isobloom_builder_free(builder);
  return built;
}

static bool make_filter(build_job *job) {
  if (isobloom_kind_can(job->options.kind, ISOBLOOM_CAN_ADD, NULL) == ISOBLOOM_UNSUPPORTED) {
    return use_builder(job);
  }
  if (job->exact_for.count > 0) {
    return fail("--exact-for needs --kind static");
  }
  return create_to_fit(job) && add_lists(&job->input, job->filter, job->options.threads);
}

static bool has_enough_keys(const build_job *job) {
  uint64_t keys = job->input.counts.keys;
  return keys >= job->args->min_keys ||
         fail("the lists have %s key%s, and --min-keys is %s, so nothing was written",
              format_count(keys).text, keys == 1 ? "" : "s",
              format_count(job->args->min_keys).text);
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
       destination_name(job->to), format_count(counts->keys).text, counts->keys == 1 ? "" : "s",
       counts->keys > 0 ? ", the first " : "", counts->first_key.text, trimmed ? "; " : "",
       trimmed ? trimming.text : "", exact);
}

exit_status run_build(const arguments *args) {
  build_job job = {.args = args, .options = args->options, .to = output_of(args)};
  uint64_t bytes;
  bool built = lists_open(&job.input, args, false) &&
               lists_open_exact_for(&job.exact_for, &job.input) &&
               lists_differ_from_output(&job.input, job.to.path) &&
               lists_differ_from_output(&job.exact_for, job.to.path) && check_destination(job.to) &&
               apply_format_defaults(&job) && make_filter(&job) && has_enough_keys(&job) &&
               measure_dump(job.filter, job.to, &bytes) && lock_file(job.to.path) &&
               save_filter(job.filter, job.to);
  if (built) {
    print_summary(&job, bytes);
    warn_if_overfull(job.filter);
  }
  lists_close(&job.input);
  lists_close(&job.exact_for);
  isobloom_free(job.filter);
  return exit_status_of(built);
}
