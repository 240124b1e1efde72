/* Our own log and exp, since C libraries differ in their last bit. They are plain series, summed at
 * twice the precision of a double. */
#include "base/base.h"

#include <math.h>

/* The number high + low, where high is that number rounded. */
typedef struct double_double {
  double high, low;
} double_double;

static const double_double LN_2 = {0x1.62E42FEFA39EFp-1, 0x1.ABC9E3B39803Fp-56};

/* Both series are exact to about 2^-100 after this many. */
enum { TERMS = 22 };

static double_double dd_of(double x) {
  return (double_double){x, 0};
}

static double_double dd_normalise(double large, double small) {
  double high = large + small;
  return (double_double){high, small - (high - large)};
}

static double_double dd_add(double_double a, double_double b) {
  double sum = a.high + b.high;
  double of_b = sum - a.high;
  double lost = (a.high - (sum - of_b)) + (b.high - of_b);
  return dd_normalise(sum, lost + a.low + b.low);
}

/* The upper 26 bits, so that products of halves are exact. */
static double upper_half(double x) {
  double spread = x * (0x1p27 + 1);
  return spread - (spread - x);
}

static double_double dd_multiply(double_double a, double_double b) {
  double a_upper = upper_half(a.high);
  double b_upper = upper_half(b.high);
  double a_lower = a.high - a_upper;
  double b_lower = b.high - b_upper;
  double product = a.high * b.high;
  double lost =
      (a_upper * b_upper - product) + a_upper * b_lower + a_lower * b_upper + a_lower * b_lower;
  return dd_normalise(product, lost + a.high * b.low + a.low * b.high);
}

static double_double dd_divide(double_double a, double_double b) {
  double quotient = a.high / b.high;
  return dd_normalise(quotient, dd_add(a, dd_multiply(dd_of(-quotient), b)).high / b.high);
}

/* ln f = 2 (s + s^3/3 + s^5/5 + ...), with s = (f - 1) / (f + 1), and f scaled to near 1. */
static double_double dd_log(double x) {
  int exponent;
  double fraction = frexp(x, &exponent);
  if (fraction < 0.7) {
    fraction *= 2;
    exponent--;
  }
  double_double power = dd_divide(dd_of(fraction - 1), dd_add(dd_of(fraction), dd_of(1)));
  double_double square = dd_multiply(power, power);
  double_double sum = dd_multiply(dd_of(exponent), LN_2);
  for (int term = 0; term < TERMS; term++) {
    sum = dd_add(sum, dd_divide(power, dd_of(term + 0.5)));
    power = dd_multiply(power, square);
  }
  return sum;
}

double ibf_log(double x) {
  return x > 0 ? dd_log(x).high : -(double)INFINITY;
}

double ibf_log2(double x) {
  return dd_divide(dd_log(x), LN_2).high;
}

/* e^x = (1 + r + r^2/2! + ...) / 2^halvings, with r = x + halvings * ln 2 near 0. */
double ibf_exp(double x) {
  int halvings = (int)(0.5 - x / LN_2.high);
  double_double rest = dd_add(dd_of(x), dd_multiply(dd_of(halvings), LN_2));
  double_double sum = dd_of(1);
  for (int term = TERMS; term > 0; term--) {
    sum = dd_add(dd_of(1), dd_divide(dd_multiply(sum, rest), dd_of(term)));
  }
  for (; halvings > 0; halvings--) {
    sum.high /= 2;
  }
  return sum.high;
}
