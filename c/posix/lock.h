/* The lock by which the writers of a file take turns. docs/architecture.md gives the protocol, and
 * js/src/node/lock.js is its other implementation, which the command for Node links instead. */
#pragma once

#include <limits.h>
#include <stdbool.h>

typedef struct ibf_lock ibf_lock;

typedef enum ibf_turn {
  IBF_TAKEN,
  IBF_WAITING,     /* its holder may have died */
  IBF_HOLDER_LIVES /* it has been touched since the first try */
} ibf_turn;

/* Takes nothing yet. `target` is no symlink, and outlives the lock. NULL leaves errno set. */
ibf_lock *ibf_lock_create(const char *target);
/* Gives an ibf_turn, after a short pause unless that is IBF_TAKEN, or -1 with errno. Once the lock
 * is taken, `token` is the path of a file that exists for as long as the lock is ours. */
int ibf_lock_try(ibf_lock *lock, char token[PATH_MAX]);
/* Releases it, if it was taken. Takes NULL too. */
void ibf_lock_free(ibf_lock *lock);
