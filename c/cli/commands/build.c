/* isobloom build */
#include "cli/commands/commands.h"
#include "cli/files/lock.h"
#include "cli/files/save.h"
#include "cli/files/streams.h"
#include "cli/lists/adding.h"
#include "cli/lists/passes.h"
#include "cli/messages/keys.h"
#include "cli/messages/making.h"
#include "cli/messages/numbers.h"
#include "cli/messages/overfull.h"

typedef struct building {
  const arguments *args;
  isobloom_options options;
  destination to;
  lists input;
  isobloom_filter *filter;
} building;

static bool suit_format(building *job) {
  isobloom_error error;
  return accepted(job->args, isobloom_suit_format(&job->options, job->to.format, &error), &error);
}

static bool is_size_given(const arguments *args) {
  return args->given[FLAG_CAPACITY] || args->given[FLAG_BITS] || args->given[FLAG_HASHES];
}

static bool create(building *job) {
  isobloom_error error;
  uint64_t bytes;
  return accepted(job->args, isobloom_create(&job->options, &job->filter, &error), &error) &&
         measure_dump(job->filter, job->to, &bytes);
}

/* An empty filter with a size that the library chose for so many keys. */
static bool create_for(building *job, uint64_t keys) {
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
static bool create_to_fit(building *job) {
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

static flow feed_builder(void *builder, const rows *some) {
  isobloom_error error;
  return flow_if(succeeded(isobloom_builder_add(builder, some->keys, some->count, &error), &error));
}

static bool use_builder(building *job) {
  isobloom_builder *builder;
  isobloom_error error;
  if (!accepted(job->args, isobloom_builder_create(&job->options, &builder, &error), &error)) {
    return false;
  }
  list_handler feeder = {.key_type = job->options.key_type,
                         .label = "Adding",
                         .take_rows = feed_builder,
                         .context = builder};
  feeder.key_type = feeder.key_type ? feeder.key_type : "text";
  bool built = lists_read(&job->input, &feeder) &&
               accepted(job->args, isobloom_builder_finish(builder, &job->filter, &error), &error);
  isobloom_builder_free(builder);
  return built;
}

static bool make_filter(building *job) {
  if (isobloom_kind_can(job->options.kind, ISOBLOOM_CAN_ADD, NULL) == ISOBLOOM_UNSUPPORTED) {
    return use_builder(job);
  }
  return create_to_fit(job) && fill_from_lists(&job->input, job->filter);
}

static bool has_enough_keys(const building *job) {
  uint64_t keys = job->input.tally.keys;
  return keys >= job->args->min_keys ||
         fail("the lists have %s key%s, and --min-keys is %s, so nothing was written",
              show_count(keys).text, keys == 1 ? "" : "s", show_count(job->args->min_keys).text);
}

/* The first key shows a header row, quotes or a second column at a glance. */
static void print_closing_note(const building *job, uint64_t bytes) {
  const list_tally *tally = &job->input.tally;
  bool trimmed = tally->trimmed > 0;
  sentence trimming = describe_trimming(tally->trimmed, job->filter);
  note("wrote %s to %s: %s key%s%s%s%s%s", show_size(bytes + job->to.hex).text,
       destination_name(job->to), show_count(tally->keys).text, tally->keys == 1 ? "" : "s",
       tally->keys > 0 ? ", the first " : "", tally->first_key.text, trimmed ? "; " : "",
       trimmed ? trimming.text : "");
}

exit_status run_build(const arguments *args) {
  building job = {.args = args, .options = args->options, .to = output_of(args)};
  uint64_t bytes;
  bool built = lists_open(&job.input, args, false) &&
               lists_differ_from_output(&job.input, job.to.path) && check_destination(job.to) &&
               suit_format(&job) && make_filter(&job) && has_enough_keys(&job) &&
               measure_dump(job.filter, job.to, &bytes) && lock_file(job.to.path) &&
               save_filter(job.filter, job.to);
  if (built) {
    print_closing_note(&job, bytes);
    warn_if_overfull(job.filter);
  }
  lists_close(&job.input);
  isobloom_free(job.filter);
  return exit_status_of(built);
}
