/* Inputs by name, where - is standard input, and standard output. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/stat.h>

bool is_dash(const char *path);
bool is_standard_input(const char *path);
/* Whether `path` is -, or leads by any name to the file that `descriptor` has open. */
bool is_open_as(const char *path, int descriptor);
/* Whether writing to `path` goes through a descriptor that is open, and so replaces nothing. */
bool is_open_output(const char *path);

/* What messages call an input. */
const char *input_name(const char *path);
bool stat_input(const char *path, struct stat *file);
/* Reports nothing, since an output need not exist yet. */
bool stat_output(const char *path, struct stat *file);
/* Whether writing to `path` would change this regular file. */
bool is_also_output(const struct stat *input, const char *path);
/* A descriptor to close, or -1. */
int open_input(const char *path);
/* What is left to read, or ISOBLOOM_UNKNOWN for anything but a regular file. */
uint64_t bytes_left(int descriptor);

/* Reports any write to standard output that has failed. */
bool flush_output(void);
