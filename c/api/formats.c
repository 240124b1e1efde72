/* The public calls that help a filter to suit another system. */
#include "filter/filter.h"
#include "formats/format.h"
#include "formats/suit.h"
#include "isobloom_tools.h"

isobloom_status isobloom_suit_format(isobloom_options *options, const char *format,
                                     isobloom_error *error) {
  return ibf_suit_format(options, format, error);
}

bool isobloom_dump_warning(const isobloom_filter *filter, const char *format,
                           isobloom_error *warning) {
  uint8_t id;
  return ibf_find_format(format, &id, NULL) == ISOBLOOM_OK &&
         ibf_dump_warning(&filter->header, id, warning);
}
