/* Prints the results of floating-point and 64-bit arithmetic, which must be the same with
 * -DWITH_KNIGHTS as without. The last is a count, for which the library does 64-bit arithmetic too. */
#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#ifdef WITH_KNIGHTS
#include "knights.h"
#else
/* The count at the largest length, from the matrix power in the tests' oracle. */
#define knight_numbers(len) UINT32_C(487637532)
#endif

/* These are volatile, so that the compiler calls a routine for each operation. */
static volatile double area = 144.0, angle = 0.5, base = 1.5;
static volatile uint64_t wide = UINT64_C(0x123456789abcdef0), divisor = 1000000007;
static volatile uint8_t bits = 13;

/* An AVR's printf has neither floating-point nor 64-bit numbers. */
static void print_real(double value) { printf("%ld ", (long)(value * 1000)); }

static void print_wide(uint64_t value) {
    printf("%" PRIx32 ":%" PRIx32 " ", (uint32_t)(value >> 32), (uint32_t)value);
}

__attribute__((noinline)) static void shift_right(uint64_t *value, uint8_t by) { *value >>= by; }

int main(void) {
    print_real(sqrt(area));
    print_real(sin(angle));
    print_real(pow(base, base));
    print_real(area / base - angle);

    uint64_t shifted = wide;
    shift_right(&shifted, bits);
    print_wide(shifted);
    print_wide(wide << bits);
    print_wide(wide * divisor);
    print_wide(wide / divisor);
    print_wide(wide % divisor);

    printf("%" PRIu32 "\n", knight_numbers(UINT64_MAX));
    return 0;
}
