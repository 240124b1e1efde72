/* Picks the command, and checks what all commands have in common. */
#include <string.h>

#include "cli/commands/help.h"
#include "cli/files/lock.h"
#include "cli/files/streams.h"
#include "cli/messages/progress.h"
#include "cli/messages/report.h"
#include "cli/os/os.h"

static bool print_version(void) {
  return puts("isobloom " ISOBLOOM_VERSION) >= 0;
}

static bool check_usage(const command *chosen, const arguments *args) {
  const char *name = chosen->name;
  if (args->operand_count < chosen->least_operands) {
    return fail("%s needs a FILE (see isobloom %s --help)", name, name);
  }
  if (args->operand_count > chosen->most_operands) {
    const char *extra = args->operands[chosen->most_operands];
    return fail("%s is one argument too many (see isobloom %s --help)", quote_word(extra).text,
                name);
  }
  return !(chosen->flags & FLAG_BIT(FLAG_OUTPUT)) || args->given[FLAG_OUTPUT] ||
         fail("%s needs -o FILE, or -o - for standard output", name);
}

static exit_status run_parsed(const command *chosen, const arguments *args) {
  if (args->given[FLAG_HELP]) {
    print_help(chosen);
    return EXIT_DONE;
  }
  if (args->given[FLAG_VERSION]) {
    return exit_status_of(print_version());
  }
  if (args->given[FLAG_QUIET]) {
    silence_notes();
  }
  progress_allow(!args->given[FLAG_QUIET] && !args->given[FLAG_NO_PROGRESS]);
  return check_usage(chosen, args) ? chosen->run(args) : EXIT_ERROR;
}

static exit_status run(const char *name, char *const *words) {
  for (const command *each = commands; each->name; each++) {
    if (strcmp(each->name, name) == 0) {
      arguments args;
      bool parsed = arguments_parse(&args, name, each->flags, words);
      exit_status status = parsed ? run_parsed(each, &args) : EXIT_ERROR;
      arguments_free(&args);
      return status;
    }
  }
  if (strcmp(name, "--help") == 0 || strcmp(name, "-h") == 0) {
    print_overview(stdout);
    return EXIT_DONE;
  }
  if (strcmp(name, "--version") == 0) {
    return exit_status_of(print_version());
  }
  report_error("%s is not a command (see isobloom --help)", quote_word(name).text);
  return EXIT_ERROR;
}

int main(int count, char **words) {
  static char output_buffer[1 << 16];
  static char error_buffer[1 << 12];
  os_start();
  (void)setvbuf(stdout, output_buffer, _IOFBF, sizeof output_buffer);
  /* One write a message, so that those of parallel runs don't mix. */
  (void)setvbuf(stderr, error_buffer, _IOLBF, sizeof error_buffer);
  if (count < 2) {
    print_overview(stderr);
    return EXIT_ERROR;
  }
  exit_status status = run(words[1], words + 2);
  unlock_file();
  return (int)(status == EXIT_ERROR || flush_output() ? status : EXIT_ERROR);
}
