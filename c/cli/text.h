/* Telling text from other bytes. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

bool is_ascii(const char *text, size_t size);
/* Whether a list could hold this text: it is UTF-8, with no NUL. */
bool is_list_text(const char *text, size_t size);
