/* Fuzzes `isobloom shell`. Each line gets one answer, an added key is never answered NO, and a line
 * that is refused leaves no trace. An input's first byte chooses the kind and the key type. */
#include "cli/cli.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/base.h"
#include "fuzz.h"
#include "keys/keys.h"
#include "kinds/kinds.h"

typedef struct text {
  char *bytes;
  size_t size;
} text;

static bool run_script(text script, isobloom_options options, text *answers) {
  FILE *in = fmemopen(script.bytes, script.size, "r");
  FILE *out = open_memstream(&answers->bytes, &answers->size);
  REQUIRE(in && out);
  bool good = shell_loop(in, out, options, false);
  REQUIRE(fclose(in) == 0 && fclose(out) == 0);
  return good;
}

static text trimmed(text line) {
  while (line.size > 0 && (*line.bytes == ' ' || *line.bytes == '\t')) {
    line = (text){line.bytes + 1, line.size - 1};
  }
  return line;
}

/* Takes the next line that is not blank off `rest`. It is empty at the end. */
static text next_line(text *rest) {
  text line = {rest->bytes, 0};
  while (line.size == 0 && rest->size > 0) {
    line.bytes = rest->bytes;
    while (line.size < rest->size && line.bytes[line.size] != '\n' &&
           line.bytes[line.size] != '\r') {
      line.size++;
    }
    size_t taken = line.size + (line.size < rest->size);
    *rest = (text){rest->bytes + taken, rest->size - taken};
    while (line.size >= 3 && memcmp(line.bytes, "\xEF\xBB\xBF", 3) == 0) {
      line = (text){line.bytes + 3, line.size - 3};
    }
    line = trimmed(line);
  }
  return line;
}

static bool starts_with(text line, const char *word) {
  return line.size >= strlen(word) && strncasecmp(line.bytes, word, strlen(word)) == 0;
}

/* A second script, of the lines that were obeyed, and the answers that it must get. */
typedef struct replay {
  FILE *script, *answers;
} replay;

/* Asks for each key that `lines` added. */
static void check_added_keys(text lines, text answers, replay again) {
  for (text line; (line = next_line(&lines)).size > 0;) {
    if (starts_with(next_line(&answers), "OK") && starts_with(line, "ADD")) {
      fprintf(again.script, "CHECK%.*s\n", (int)line.size - 3, line.bytes + 3);
      fputs("MAYBE\n", again.answers);
    }
  }
}

/* Returns whether no line was refused. */
static bool write_replay(text lines, text answers, replay again) {
  text lines_since_init = {0};
  text answers_since_init = {0};
  bool good = true;
  for (text line; (line = next_line(&lines)).size > 0;) {
    text answer = next_line(&answers);
    REQUIRE(answer.size > 0 && !memchr(answer.bytes, '\x1B', answer.size));
    if (starts_with(answer, "ERROR ")) {
      good = false;
      continue;
    }
    fprintf(again.script, "%.*s\n", (int)line.size, line.bytes);
    fprintf(again.answers, "%.*s\n", (int)answer.size, answer.bytes);
    if (starts_with(line, "INIT")) {
      lines_since_init = lines;
      answers_since_init = answers;
    }
  }
  REQUIRE(answers.size == 0);
  check_added_keys(lines_since_init, answers_since_init, again);
  return good;
}

/* An input's first byte chooses among the kinds that can be added to, and the key types. */
static const char *const KINDS[] = {NULL, "classic", "counting", "blocked", "growing"};
enum { KEY_TYPES = 6, CHOICES = IBF_COUNT(KINDS) * KEY_TYPES };

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  if (size < 2) {
    return 0;
  }
  isobloom_options options = ISOBLOOM_OPTIONS_INIT;
  options.kind = KINDS[bytes[0] % IBF_COUNT(KINDS)];
  options.key_type = ibf_key_type_name(bytes[0] / IBF_COUNT(KINDS) % KEY_TYPES);
  options.scheme = options.kind ? NULL : "murmur3";
  options.sizing = options.kind ? NULL : "textbook";
  options.max_bytes = 1 << 12;
  text script = {(char *)fuzz_copy(bytes + 1, size - 1), size - 1};
  text answers;
  bool good = run_script(script, options, &answers);

  text second_script;
  text expected;
  text actual;
  replay again = {open_memstream(&second_script.bytes, &second_script.size),
                  open_memstream(&expected.bytes, &expected.size)};
  REQUIRE(again.script && again.answers && fputs("\n", again.script) >= 0);
  REQUIRE(write_replay(script, answers, again) == good);
  REQUIRE(fclose(again.script) == 0 && fclose(again.answers) == 0);
  REQUIRE(run_script(second_script, options, &actual));
  REQUIRE(strcmp(actual.bytes, expected.bytes) == 0);

  text all[] = {script, answers, second_script, expected, actual};
  for (size_t i = 0; i < sizeof all / sizeof all[0]; i++) {
    free(all[i].bytes);
  }
  return 0;
}

void fuzz_set_up(const char *target) {
  (void)target;
  char seed[] = "?\xEF\xBB\xBFINIT 12 0.1\nADD ant\r\n add 42 \rCHECK 42\n\nSTATS\nDUMP\n"
                "init 1e2 0.5%\nADD\tcaf\xC3\xA9\nADD -7\nADD 00ff\nCHECK ant\n"
                "ADD {123e4567-e89b-12d3-a456-426614174000}";
  for (int choice = 0; choice < CHOICES; choice++) {
    seed[0] = (char)choice;
    fuzz_save_seed(seed, sizeof seed - 1);
  }
}
