#include "lists/advice.h"

#include "lists/faults.h"

static bool are_most(unsigned some, unsigned all) {
  return some > 0 && 4 * some >= 3 * all;
}

/* The delimiter that cuts most keys into as many cells, or 0. */
static int32_t likely_delimiter(const ibf_looks *looks) {
  for (unsigned count = IBF_MOST_CELLS_TOLD_APART - 1; count > 0; count--) {
    for (size_t i = 0; i < IBF_USUAL_DELIMITER_COUNT; i++) {
      unsigned alike = looks->tables[i].by_delimiters[count];
      if (are_most(alike, looks->tables[i].keys) && 2 * alike > looks->keys &&
          (alike > 2 || (alike == 2 && looks->keys == 2))) {
        return IBF_USUAL_DELIMITERS[i];
      }
    }
  }
  return 0;
}

static bool warn_of_list(const ibf_looks *looks, isobloom_error *warning) {
  int32_t delimiter = likely_delimiter(looks);
  if (looks->opens_json || are_most(looks->json, looks->keys)) {
    ibf_error_set(warning, "this looks like JSON, but each whole line was read as a key. Pick the "
                           "keys out first, as with: jq -r .email");
  } else if (are_most(looks->hosts, looks->keys)) {
    ibf_error_set(warning,
                  "this looks like a hosts file, but each whole line was read as a key. For "
                  "the hosts, give `field` 2 `delimiter` space `comment` \"#\"");
    ibf_error_explain(warning, ISOBLOOM_REASON_LIKE_HOSTS);
  } else if (are_most(looks->hashes, looks->keys)) {
    ibf_error_set(warning, "these look like hashes with counts, but each whole line was read as a "
                           "key. For the hashes, give `field` 1 `delimiter` :");
    ibf_error_explain(warning, ISOBLOOM_REASON_LIKE_HASHES);
  } else if (delimiter != 0 || looks->has_separator_line) {
    ibf_error_set(warning, "this looks like a table, but each whole row was read as a key. Give "
                           "`column` NAME, or if it has no header `field` NUMBER");
    ibf_error_explain(warning, ISOBLOOM_REASON_LIKE_TABLE);
    if (delimiter != 0 && delimiter != ',') {
      ibf_error_append(warning, " ");
      ibf_append_delimiter(delimiter, warning);
    }
  } else if (are_most(looks->quoted, looks->keys)) {
    ibf_error_set(warning, "this looks like a quoted column, but the quotes were read as part of "
                           "the keys. Give `column` NAME, or if it has no header `field` 1");
    ibf_error_explain(warning, ISOBLOOM_REASON_LIKE_TABLE);
  } else {
    return false;
  }
  return true;
}

static void start_at_line(uint64_t number, isobloom_error *warning) {
  ibf_start_bad_line(number, ISOBLOOM_REASON_OTHER, warning);
}

static void explain_doubt(const isobloom_lines *lines, isobloom_error *warning) {
  start_at_line(lines->doubt_line, warning);
  if (lines->doubt == IBF_DOUBT_UNEVEN_ROW && lines->table.has_name) {
    ibf_error_append(warning, "this row has not as many cells as the header, and its key looks "
                              "like several cells, or like the wrong one");
  } else if (lines->doubt == IBF_DOUBT_UNEVEN_ROW) {
    ibf_error_append(warning,
                     "this row has not the %u cells of the first, so `field` %u may have missed a "
                     "key",
                     lines->table.width, lines->table.field + 1);
  } else if (lines->doubt == IBF_DOUBT_SEVERAL_HOSTS) {
    ibf_error_append(warning,
                     "this row seems to name several hosts, and `field` 2 takes only the first");
  } else if (lines->doubt == IBF_DOUBT_ODD_QUOTE) {
    ibf_error_append(warning, "this key ends in a quote, which was read as part of it");
  } else if (lines->doubt == IBF_DOUBT_NAME_AGAIN) {
    ibf_error_append(warning,
                     "this row holds the name of the `column`, but was read as data. If it "
                     "is a header, remove the rows above it, or read them apart");
  } else {
    ibf_error_append(warning,
                     "this row holds the name of the `column`, and was read as "
                     "the header, so the rows above it were skipped. If they hold keys, read them "
                     "apart, or give `field`");
  }
}

/* The usual delimiter, other than the comma, that most keys hold, or 0. */
static int32_t missed_delimiter(const ibf_looks *looks) {
  for (size_t i = 1; i < IBF_USUAL_DELIMITER_COUNT && looks->keys > 1; i++) {
    if (are_most(looks->keys - looks->tables[i].by_delimiters[0], looks->keys)) {
      return IBF_USUAL_DELIMITERS[i];
    }
  }
  return 0;
}

static bool warn_of_table(const isobloom_lines *lines, const ibf_looks *looks,
                          isobloom_error *warning) {
  const ibf_table *table = &lines->table;
  /* Only a header of several cells proves its delimiter. Commas alone may be decimal ones. */
  bool is_assumed = !table->delimiter_given && (table->width == 1 || !table->has_name);
  int32_t delimiter = is_assumed ? missed_delimiter(looks) : 0;
  /* A wrong delimiter is the cause of uneven rows. */
  if (lines->doubt != IBF_NO_DOUBT && !(lines->doubt == IBF_DOUBT_UNEVEN_ROW && delimiter != 0)) {
    explain_doubt(lines, warning);
  } else if (delimiter != 0) {
    ibf_error_set(warning, "the keys look like several cells. If they are, give `field` NUMBER ");
    ibf_append_delimiter(delimiter, warning);
  } else if (are_most(looks->wrapped, looks->keys)) {
    ibf_error_set(warning, "the cells start with ' or =\", and those marks were read as part of "
                           "the keys. Export the table without them");
  } else {
    return false;
  }
  return true;
}

bool ibf_lines_warning(const isobloom_lines *lines, isobloom_error *warning) {
  const ibf_looks *looks = &lines->looks;
  if (lines->is_table ? warn_of_table(lines, looks, warning) : warn_of_list(looks, warning)) {
    return true;
  }
  if (looks->remark_line > 0) {
    start_at_line(looks->remark_line, warning);
    ibf_error_append(warning, "this key seems to end in a remark, which was read as part of it");
    if (!lines->is_table) {
      ibf_error_append(warning, ". To keep only the first word, give `field` 1 `delimiter` space");
    }
  } else if (looks->accent_line > 0) {
    start_at_line(looks->accent_line, warning);
    ibf_error_append(warning, "this key has a combining accent, so it is not the key that people "
                              "type. Normalise the list to NFC");
  }
  return looks->remark_line > 0 || looks->accent_line > 0;
}
