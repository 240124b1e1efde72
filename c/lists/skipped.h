/* Judging the rows above a header: they are skipped as titles, but may have been data. */
#pragma once

#include "lists/row.h"

void ibf_note_skipped_row(isobloom_lines *lines, ibf_span text);

bool ibf_may_have_skipped_data(const isobloom_lines *lines, const ibf_row *header);
