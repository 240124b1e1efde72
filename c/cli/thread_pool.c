/* Threads that probe a filter while the list is read. In a large filter nearly all the time goes
 * to cache misses, and each processor can wait for its own. */
#include <stdlib.h>
#include <string.h>

#include "cli/cli.h"

enum {
  MAX_THREADS = 8, /* more would wait for the reader */
  ITEMS_PER_THREAD = 3,
  ITEM_ROWS = 8 * BATCH_ROWS,
  ITEM_BYTES = 1 << 19,
  CACHED_FILTER_BYTES = 4 << 20,
};

/* A copy of several batches, since the reader reuses its memory for the next one. */
typedef struct work_item {
  size_t count, used;
  bool probed;
  isobloom_status status;
  isobloom_error error;
  isobloom_key keys[ITEM_ROWS];
  isobloom_line lines[ITEM_ROWS];
  uint8_t marks[ITEM_ROWS], answers[ITEM_ROWS];
  char text[ITEM_BYTES];
} work_item;

typedef struct thread_pool {
  pool_task task;
  pthread_t workers[MAX_THREADS];
  unsigned worker_count;
  bool delivering;       /* stays set if a delivery fails, so that no later rows follow it */
  pthread_mutex_t mutex; /* guards `submitted`, `claimed`, `stopping` and each item's `probed` */
  pthread_cond_t change;
  bool stopping;
  uint64_t submitted, claimed, delivered; /* counts of items */
  size_t item_count;
  work_item *items; /* a ring, if there are workers */
} thread_pool;

static work_item *item_at(thread_pool *pool, uint64_t number) {
  return &pool->items[number % pool->item_count];
}

static isobloom_batch batch_of(const work_item *item) {
  return (isobloom_batch){item->count, item->keys, item->lines, item->marks};
}

/* Probes an item if one is waiting, and otherwise waits for a change. The mutex is held. */
static void work_or_wait(thread_pool *pool) {
  if (pool->claimed == pool->submitted) {
    pthread_cond_wait(&pool->change, &pool->mutex);
    return;
  }
  work_item *item = item_at(pool, pool->claimed++);
  pthread_mutex_unlock(&pool->mutex);
  isobloom_batch batch = batch_of(item);
  item->status = pool->task.probe(pool->task.context, &batch, item->answers, &item->error);
  pthread_mutex_lock(&pool->mutex);
  item->probed = true;
  pthread_cond_broadcast(&pool->change);
}

static void *run_worker(void *context) {
  thread_pool *pool = context;
  pthread_mutex_lock(&pool->mutex);
  while (!pool->stopping) {
    work_or_wait(pool);
  }
  pthread_mutex_unlock(&pool->mutex);
  return NULL;
}

static void deliver(thread_pool *pool, const isobloom_batch *batch, uint8_t *answers,
                    isobloom_status status, const isobloom_error *error) {
  pool->delivering = true;
  require(status, error);
  if (pool->task.deliver) {
    pool->task.deliver(pool->task.context, batch, answers);
  }
  pool->delivering = false;
}

static void deliver_oldest(thread_pool *pool) {
  work_item *item = item_at(pool, pool->delivered++);
  pthread_mutex_lock(&pool->mutex);
  while (!item->probed) {
    work_or_wait(pool);
  }
  item->probed = false;
  pthread_mutex_unlock(&pool->mutex);
  isobloom_batch batch = batch_of(item);
  deliver(pool, &batch, item->answers, item->status, &item->error);
  item->count = item->used = 0;
}

/* Submits the item that is being filled, and makes sure that the next is empty. */
static void submit(thread_pool *pool) {
  pthread_mutex_lock(&pool->mutex);
  pool->submitted++;
  pthread_cond_broadcast(&pool->change);
  pthread_mutex_unlock(&pool->mutex);
  if (pool->submitted - pool->delivered == pool->item_count) {
    deliver_oldest(pool);
  }
}

static size_t bytes_to_copy(const isobloom_batch *batch, bool with_lines) {
  uint64_t total = 0;
  for (size_t i = 0; i < batch->count; i++) {
    total += (has_bytes(batch->keys[i]) ? batch->keys[i].size : 0) +
             (with_lines ? batch->lines[i].size : 0);
  }
  return total <= ITEM_BYTES ? (size_t)total : ITEM_BYTES + 1;
}

static void append_batch(work_item *item, const isobloom_batch *batch, bool with_lines) {
  char *text = item->text + item->used;
  for (size_t i = 0, at = item->count; i < batch->count; i++, at++) {
    isobloom_key key = batch->keys[i];
    if (has_bytes(key) && key.size > 0) {
      key.data = memcpy(text, key.data, key.size);
      text += key.size;
    }
    item->keys[at] = key;
    item->marks[at] = batch->marks[i];
    if (with_lines) {
      item->lines[at] = batch->lines[i];
      item->lines[at].text = memcpy(text, batch->lines[i].text, batch->lines[i].size);
      text += batch->lines[i].size;
    }
  }
  item->count += batch->count;
  item->used = (size_t)(text - item->text);
}

/* Delivers all that was submitted. */
static void drain(void *context) {
  thread_pool *pool = context;
  if (pool->worker_count == 0 || pool->delivering) {
    return;
  }
  if (item_at(pool, pool->submitted)->count > 0) {
    submit(pool);
  }
  while (pool->delivered < pool->submitted) {
    deliver_oldest(pool);
  }
}

static void take_batch(void *context, const isobloom_batch *batch) {
  thread_pool *pool = context;
  size_t bytes = pool->worker_count > 0 ? bytes_to_copy(batch, pool->task.prints_lines) : SIZE_MAX;
  if (bytes <= ITEM_BYTES) {
    const work_item *current = item_at(pool, pool->submitted);
    if (current->count + batch->count > ITEM_ROWS || current->used + bytes > ITEM_BYTES) {
      submit(pool);
    }
    append_batch(item_at(pool, pool->submitted), batch, pool->task.prints_lines);
  } else {
    drain(pool);
    uint8_t answers[BATCH_ROWS];
    isobloom_error error;
    deliver(pool, batch, answers, pool->task.probe(pool->task.context, batch, answers, &error),
            &error);
  }
}

/* A slow pipe is answered line by line. */
static void answer_before_waiting(void *context, int descriptor) {
  thread_pool *pool = context;
  if (pool->task.prints_lines && !os_poll_input(descriptor, 0)) {
    drain(pool);
    flush_output();
  }
}

static void pool_end(thread_pool *pool) {
  pthread_mutex_lock(&pool->mutex);
  pool->stopping = true;
  pthread_cond_broadcast(&pool->change);
  pthread_mutex_unlock(&pool->mutex);
  for (unsigned i = 0; i < pool->worker_count; i++) {
    pthread_join(pool->workers[i], NULL);
  }
  free(pool->items);
}

unsigned pool_size_for(const isobloom_filter *filter, unsigned max_threads) {
  /* isobloom_set_time changes a filter with a window, which would race with the workers. */
  bool is_worthwhile = isobloom_shape_of(filter).byte_length > CACHED_FILTER_BYTES &&
                       isobloom_shape_of(filter).window == 0;
  return !is_worthwhile ? 1 : max_threads < MAX_THREADS ? max_threads : MAX_THREADS;
}

void pool_read(lists *input, list_handler handler, pool_task task, unsigned threads) {
  thread_pool pool = {.task = task,
                      .mutex = PTHREAD_MUTEX_INITIALIZER,
                      .change = PTHREAD_COND_INITIALIZER,
                      .item_count = (size_t)ITEMS_PER_THREAD * threads};
  pool.items = threads > 1 ? allocated(calloc(pool.item_count, sizeof *pool.items)) : NULL;
  while (pool.worker_count + 1 < threads &&
         ibf_start_thread(&pool.workers[pool.worker_count], run_worker, &pool)) {
    pool.worker_count++;
  }
  handler.on_batch = take_batch;
  handler.before_read = task.deliver ? answer_before_waiting : NULL;
  handler.context = &pool;
  /* The lines before a bad one are answered too. */
  on_wind_up(task.deliver ? drain : NULL, &pool);
  lists_read(input, &handler);
  on_wind_up(NULL, NULL);
  drain(&pool);
  pool_end(&pool);
}
