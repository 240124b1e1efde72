#include "cli/lists/crew.h"

#include <stdlib.h>
#include <string.h>

#include "cli/os/os.h"

enum {
  MOST_THREADS = 8, /* more would wait for the reader */
  PARCELS_A_THREAD = 3,
  PARCEL_ROWS = 8 * ROWS_AT_ONCE,
  PARCEL_BYTES = 1 << 19,
  CACHED_FILTER_BYTES = 4 << 20,
};

/* A copy of rows, since the reader's own last only until its next batch. */
typedef struct parcel {
  size_t count, used;
  bool probed, has_marks;
  isobloom_status status;
  isobloom_error error;
  isobloom_key keys[PARCEL_ROWS];
  isobloom_line lines[PARCEL_ROWS];
  uint8_t marks[PARCEL_ROWS], answers[PARCEL_ROWS];
  char text[PARCEL_BYTES];
} parcel;

struct crew {
  crew_task task;
  pthread_t helpers[MOST_THREADS];
  unsigned helper_count;
  flow state;
  pthread_mutex_t mutex; /* guards `sent`, `claimed`, `ending` and each parcel's `probed` */
  pthread_cond_t change;
  bool ending;
  uint64_t sent, claimed, delivered; /* how many parcels have come so far */
  size_t parcel_count;
  parcel parcels[]; /* a ring */
};

static parcel *parcel_at(crew *team, uint64_t number) {
  return &team->parcels[number % team->parcel_count];
}

static rows rows_of(const parcel *load) {
  return (rows){load->count, load->keys, load->lines, load->has_marks ? load->marks : NULL};
}

/* Probes a parcel if one is waiting, and otherwise waits for a change. The mutex is held. */
static void work_or_wait(crew *team) {
  if (team->claimed == team->sent) {
    pthread_cond_wait(&team->change, &team->mutex);
    return;
  }
  parcel *load = parcel_at(team, team->claimed++);
  pthread_mutex_unlock(&team->mutex);
  rows some = rows_of(load);
  load->status = team->task.probe(team->task.context, &some, load->answers, &load->error);
  pthread_mutex_lock(&team->mutex);
  load->probed = true;
  pthread_cond_broadcast(&team->change);
}

static void *help(void *context) {
  crew *team = context;
  pthread_mutex_lock(&team->mutex);
  while (!team->ending) {
    work_or_wait(team);
  }
  pthread_mutex_unlock(&team->mutex);
  return NULL;
}

static void deliver(crew *team, const rows *some, uint8_t *answers, isobloom_status status,
                    const isobloom_error *error) {
  team->state = flow_if(succeeded(status, error));
  if (team->state == FLOW_ON && team->task.deliver) {
    team->state = team->task.deliver(team->task.context, some, answers);
  }
}

static void deliver_oldest(crew *team) {
  parcel *load = parcel_at(team, team->delivered++);
  pthread_mutex_lock(&team->mutex);
  while (!load->probed) {
    work_or_wait(team);
  }
  load->probed = false;
  pthread_mutex_unlock(&team->mutex);
  rows some = rows_of(load);
  deliver(team, &some, load->answers, load->status, &load->error);
  load->count = load->used = 0;
}

/* Sends the parcel that is being filled, and makes sure that the next is empty. */
static void send(crew *team) {
  pthread_mutex_lock(&team->mutex);
  team->sent++;
  pthread_cond_broadcast(&team->change);
  pthread_mutex_unlock(&team->mutex);
  if (team->sent - team->delivered == team->parcel_count) {
    deliver_oldest(team);
  }
}

static size_t bytes_to_copy(const rows *some, bool with_lines) {
  uint64_t total = 0;
  for (size_t i = 0; i < some->count; i++) {
    total += (has_bytes(some->keys[i]) ? some->keys[i].size : 0) +
             (with_lines ? some->lines[i].size : 0);
  }
  return total <= PARCEL_BYTES ? (size_t)total : PARCEL_BYTES + 1;
}

static void pack(parcel *load, const rows *some, bool with_lines) {
  char *text = load->text + load->used;
  for (size_t i = 0, at = load->count; i < some->count; i++, at++) {
    isobloom_key key = some->keys[i];
    if (has_bytes(key) && key.size > 0) {
      key.data = memcpy(text, key.data, key.size);
      text += key.size;
    }
    load->keys[at] = key;
    load->marks[at] = some->marks ? some->marks[i] : 0;
    if (with_lines) {
      load->lines[at] = some->lines[i];
      load->lines[at].text = memcpy(text, some->lines[i].text, some->lines[i].size);
      text += some->lines[i].size;
    }
  }
  load->has_marks = some->marks || (load->has_marks && load->count > 0);
  load->count += some->count;
  load->used = (size_t)(text - load->text);
}

unsigned crew_size_for(const isobloom_filter *filter, unsigned most) {
  /* Telling a filter the time changes it, which no reader may see. */
  bool repays = isobloom_shape_of(filter).byte_length > CACHED_FILTER_BYTES &&
                isobloom_shape_of(filter).window == 0;
  return !repays ? 1 : most < MOST_THREADS ? most : MOST_THREADS;
}

crew *crew_start(crew_task task, unsigned threads) {
  size_t parcel_count = threads > 1 ? PARCELS_A_THREAD * threads : 0;
  crew *team = calloc(1, sizeof *team + parcel_count * sizeof(parcel));
  if (!team) {
    report_error("out of memory");
    return NULL;
  }
  team->task = task;
  team->parcel_count = parcel_count;
  pthread_mutex_init(&team->mutex, NULL);
  pthread_cond_init(&team->change, NULL);
  while (team->helper_count + 1 < threads &&
         os_start_thread(&team->helpers[team->helper_count], help, team)) {
    team->helper_count++;
  }
  return team;
}

flow crew_take(crew *team, const rows *some) {
  size_t bytes = team->helper_count > 0 ? bytes_to_copy(some, team->task.needs_lines) : SIZE_MAX;
  if (bytes <= PARCEL_BYTES) {
    const parcel *open = parcel_at(team, team->sent);
    if (open->count + some->count > PARCEL_ROWS || open->used + bytes > PARCEL_BYTES) {
      send(team);
    }
    pack(parcel_at(team, team->sent), some, team->task.needs_lines);
  } else if (crew_catch_up(team) == FLOW_ON) {
    uint8_t answers[ROWS_AT_ONCE];
    isobloom_error error;
    deliver(team, some, answers, team->task.probe(team->task.context, some, answers, &error),
            &error);
  }
  return team->state;
}

flow crew_catch_up(crew *team) {
  if (team->state == FLOW_ON && team->helper_count > 0 && parcel_at(team, team->sent)->count > 0) {
    send(team);
  }
  while (team->state == FLOW_ON && team->delivered < team->sent) {
    deliver_oldest(team);
  }
  return team->state;
}

void crew_end(crew *team) {
  if (!team) {
    return;
  }
  pthread_mutex_lock(&team->mutex);
  team->ending = true;
  pthread_cond_broadcast(&team->change);
  pthread_mutex_unlock(&team->mutex);
  for (unsigned i = 0; i < team->helper_count; i++) {
    pthread_join(team->helpers[i], NULL);
  }
  pthread_cond_destroy(&team->change);
  pthread_mutex_destroy(&team->mutex);
  free(team);
}
