/* isobloom uniq */
#include "cli/commands/commands.h"
#include "cli/lists/saved_sifting.h"
#include "cli/lists/sifting.h"
#include "cli/messages/making.h"
#include "cli/messages/numbers.h"

static const double USUAL_ERROR_RATE = 1e-6;

static bool check_usage(const arguments *args, const lists *input) {
  const char *state = args->given[FLAG_STATE];
  if (args->list_options.onward) {
    return fail("uniq takes one key a row, so --field must be a single number");
  }
  if (args->given[FLAG_SAVE_EVERY] && !state) {
    return fail("--save-every needs --state");
  }
  return lists_differ_from_output(input, "-") && (!state || lists_differ_from_output(input, state));
}

static bool create_seen(const arguments *args, isobloom_filter **seen) {
  isobloom_options options = args->options;
  options.kind = "growing";
  options.error_rate = args->given[FLAG_ERROR_RATE] ? options.error_rate : USUAL_ERROR_RATE;
  isobloom_error error;
  return accepted(args, isobloom_create(&options, seen, &error), &error);
}

/* A flag that the state contradicts would otherwise be ignored. */
static bool check_loaded(const arguments *args, const isobloom_filter *filter) {
  const char *path = args->given[FLAG_STATE];
  isobloom_shape shape = isobloom_shape_of(filter);
  uint64_t window = isobloom_shape_of(filter).window;
  if (!shape.grows) {
    return fail("%s: --state needs a growing filter, and this one is %s", path, shape.kind);
  }
  if (args->given[FLAG_WINDOW] && args->options.window != window) {
    return fail(
        "%s: --window is %s, but this filter's is %s. Leave the flag out, or start a new --state",
        path, args->given[FLAG_WINDOW], window > 0 ? show_duration(window).text : "endless");
  }
  return !args->given[FLAG_ERROR_RATE] || args->options.error_rate == shape.error_rate ||
         fail("%s: --error-rate is %s, but this filter's is %s. Leave the flag out, or start a new "
              "--state",
              path, args->given[FLAG_ERROR_RATE], show_exactly(shape.error_rate).text);
}

/* `fresh` serves if the file has no filter yet. */
static bool sift_with_state(const arguments *args, lists *input, isobloom_filter *fresh) {
  state_file state = {0};
  isobloom_filter *loaded;
  bool opened = state_open(&state, args, &loaded);
  os_catch_signals(true);
  bool sifted = opened && (loaded ? check_loaded(args, loaded) : state_save(&state, fresh)) &&
                sift_and_save(input, loaded ? loaded : fresh, &state);
  isobloom_free(loaded);
  return sifted;
}

exit_status run_uniq(const arguments *args) {
  lists input;
  isobloom_filter *seen = NULL;
  /* A new filter is made in any case, so that a wrong flag leaves no file behind. */
  bool sifted =
      lists_open(&input, args, false) && check_usage(args, &input) && create_seen(args, &seen) &&
      (args->given[FLAG_STATE] ? sift_with_state(args, &input, seen) : sift_lists(&input, seen));
  lists_close(&input);
  isobloom_free(seen);
  return exit_status_of(sifted);
}
