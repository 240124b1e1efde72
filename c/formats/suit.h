/* Helping a filter to suit the system that it is written for. */
#pragma once

#include "filter/header.h"

/* isobloom_suit_format. It leaves a kind or a scheme that the format cannot hold without defaults,
 * so that the complaint about it names only what the user chose. */
isobloom_status ibf_suit_format(isobloom_options *options, const char *format_name,
                                isobloom_error *error);

/* isobloom_dump_warning. */
bool ibf_dump_warning(const ibf_header *header, uint8_t format_id, isobloom_error *warning);
