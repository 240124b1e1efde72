/* In a filter far outside the cache, finding a bit's page costs as much as fetching the bit. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Only a hint, which does nothing for a small range or on a system without them. */
void ibf_prefer_huge_pages(uint8_t *bytes, size_t size);
