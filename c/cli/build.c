/* isobloom build */
#include "cli/commands.h"
#include "cli/lists.h"
#include "cli/lock.h"
#include "cli/numbers.h"
#include "cli/overfull.h"
#include "cli/report.h"
#include "cli/save.h"

typedef struct building {
  const arguments *args;
  lists input;
  isobloom_filter *filter;
  uint64_t file_bytes, keys;
  sentence first_key;
} building;

static bool create(building *job, const isobloom_options *options) {
  isobloom_error error;
  isobloom_free(job->filter);
  if (isobloom_create(options, &job->filter, &error) != ISOBLOOM_OK) {
    wording words = {.given_rate = job->args->given[FLAG_ERROR_RATE]};
    return fail("%s", reword(&error, words).text);
  }
  return measure_dump(job->filter, output_of(job->args), &job->file_bytes);
}

static bool create_to_fit(building *job) {
  isobloom_options options = job->args->options;
  if (options.capacity > 0 || options.bits > 0 || options.hashes > 0) {
    return create(job, &options);
  }
  /* A filter for one key shows a wrong flag before the lists are read. */
  options.capacity = 1;
  return create(job, &options) &&
         lists_count(&job->input, isobloom_shape_of(job->filter).key_type, &options.capacity) &&
         (options.capacity == 0 || create(job, &options));
}

static sentence quote_key(isobloom_key key) {
  if (key.form == ISOBLOOM_KEY_TEXT || key.form == ISOBLOOM_KEY_BYTES) {
    return quote(key.data, key.size);
  }
  sentence number;
  bool negative = key.form == ISOBLOOM_KEY_INT64 && key.integer > INT64_MAX;
  (void)snprintf(number.text, sizeof number.text, "%s%ju", negative ? "-" : "",
                 (uintmax_t)(negative ? 0 - key.integer : key.integer));
  return number;
}

static flow add_batch(void *context, const isobloom_batch *batch) {
  building *job = context;
  if (job->keys == 0 && batch->count > 0) {
    job->first_key = quote_key(batch->keys[0]);
  }
  job->keys += batch->count;
  isobloom_error error;
  return flow_after(isobloom_add_all(job->filter, batch->keys, batch->count, NULL, &error), &error);
}

/* The first key shows a header row, quotes or a second column at a glance. */
static void print_closing_note(const building *job, destination to) {
  note("wrote %s to %s: %s key%s%s%s", show_size(job->file_bytes + to.hex).text,
       destination_name(to), show_count(job->keys).text, job->keys == 1 ? "" : "s",
       job->keys > 0 ? ", the first " : "", job->first_key.text);
}

exit_status run_build(const arguments *args) {
  building job = {.args = args};
  destination to = output_of(args);
  bool built =
      lists_open(&job.input, args, false) && lists_differ_from_output(&job.input, to.path) &&
      check_destination(to) && create_to_fit(&job) &&
      lists_read(&job.input, isobloom_shape_of(job.filter).key_type, "Adding", add_batch, &job) &&
      lock_file(to.path) && save_filter(job.filter, to);
  if (built) {
    print_closing_note(&job, to);
    warn_if_overfull(job.filter);
  }
  lists_close(&job.input);
  isobloom_free(job.filter);
  return exit_status_of(built);
}
