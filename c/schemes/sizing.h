/* From a capacity and an error rate to a size. The formulas are part of the format: every build
 * must round alike, so none may be rearranged. */
#pragma once

/* Whole numbers, which may be past any limit. */
typedef struct ibf_size {
  double bits, hashes;
} ibf_size;

typedef ibf_size ibf_sizer(double capacity, double error_rate);

ibf_sizer ibf_size_optimal, ibf_size_textbook, ibf_size_blocked;

/* As other systems size: with both figures rounded up, and as Guava and Spark do. */
ibf_sizer ibf_size_rounded_up, ibf_size_as_guava;

#define IBF_LN_2 0.6931471805599453

/* What the textbook formula gives before any rounding. */
double ibf_ideal_bits(double capacity, double error_rate);

/* Of a blocked filter with so many keys a block. */
double ibf_blocked_error_rate(double mean_keys);

/* The values of the option `sizing`. Any other has the name NULL. */
enum { IBF_OPTIMAL = 1, IBF_TEXTBOOK, IBF_COMPATIBLE };
const char *ibf_sizing_name(unsigned id);
