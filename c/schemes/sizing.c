/* The formulas from a capacity and an error rate to bits and hashes. */
#include "schemes/schemes.h"

#include <math.h>

#include "base/base.h"

ibf_size ibf_size_optimal(double capacity, double error_rate) {
  int top = (int)fmax(1, ceil(-ibf_log2(error_rate))) + 1;
  ibf_size best = {INFINITY, 0};
  for (int hashes = top > 3 ? top - 3 : 1; hashes <= top; hashes++) {
    double bits = ceil((-hashes * capacity) / ibf_log(1 - ibf_exp(ibf_log(error_rate) / hashes)));
    if (bits >= 1 && bits < best.bits) {
      best = (ibf_size){bits, hashes};
    }
  }
  return best;
}

double ibf_ideal_bits(double capacity, double error_rate) {
  return -(capacity * ibf_log(error_rate)) / (IBF_LN_2 * IBF_LN_2);
}

static ibf_size with_nearest_hashes(double bits, double capacity) {
  return (ibf_size){bits, fmax(1, floor((bits / capacity) * IBF_LN_2 + 0.5))};
}

ibf_size ibf_size_textbook(double capacity, double error_rate) {
  return with_nearest_hashes(ceil(ibf_ideal_bits(capacity, error_rate)), capacity);
}

ibf_size ibf_size_as_guava(double capacity, double error_rate) {
  return with_nearest_hashes(fmax(1, floor(ibf_ideal_bits(capacity, error_rate))), capacity);
}

ibf_size ibf_size_rounded_up(double capacity, double error_rate) {
  double bits = ceil(ibf_ideal_bits(capacity, error_rate));
  return (ibf_size){bits, ceil(IBF_LN_2 * bits / capacity)};
}

/* The number of keys in a block is Poisson distributed around `mean_keys`. */
double ibf_blocked_error_rate(double mean_keys) {
  if (mean_keys > 700) {
    return 1; /* e^-mean_keys is about to underflow, and every block is full */
  }
  double chance = ibf_exp(-mean_keys);
  double clear_share = 1;
  double sum = 0;
  for (int keys = 1; keys <= mean_keys || chance > 1e-30; keys++) {
    chance *= mean_keys / keys;
    clear_share *= 31.0 / 32;
    double two_words = (1 - clear_share) * (1 - clear_share);
    sum += chance * (two_words * two_words) * (two_words * two_words);
  }
  return sum;
}

ibf_size ibf_size_blocked(double capacity, double error_rate) {
  uint64_t too_few = 0;
  uint64_t enough = IBF_MAX_BITS / IBF_BLOCK_BITS; /* past the limit, should none be enough */
  while (enough - too_few > 1) {
    uint64_t blocks = (too_few + enough) / 2;
    if (ibf_blocked_error_rate(capacity / (double)blocks) <= error_rate) {
      enough = blocks;
    } else {
      too_few = blocks;
    }
  }
  return (ibf_size){(double)(enough * IBF_BLOCK_BITS), IBF_BLOCK_HASHES};
}

const char *ibf_sizing_name(unsigned id) {
  static const char *const names[] = {
      [IBF_OPTIMAL] = "optimal", [IBF_TEXTBOOK] = "textbook", [IBF_COMPATIBLE] = "compatible"};
  return id < IBF_COUNT(names) ? names[id] : NULL;
}
