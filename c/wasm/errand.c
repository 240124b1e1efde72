#include "wasm/errand.h"

#include "base/bytes.h"
#include "kinds/layer.h"
#include "wasm/export.h"

enum { ADD, HAS, COUNT, REMOVE };

/* Has `serve` called in the segment's memory, on a copy of the errand that then comes back. */
void IMPORT(send)(uint32_t handle, ibf_errand *errand, size_t size);

void EXPORT(serve)(uint8_t *segment, ibf_errand *errand) {
  isobloom_filter part = {.header = errand->header,
                          .segments = {&segment, errand->segment, 1, errand->shift}};
  part.payload =
      ibf_segments_needed(&part.segments, ibf_payload_bytes(&part.header)) == 1 ? segment : NULL;
  const ibf_prober *prober = ibf_layer_prober(&part);
  if (errand->task == ADD) {
    prober->add(&part, errand->digests, errand->count, errand->answers);
  } else if (errand->task == HAS) {
    prober->has(&part, errand->digests, errand->count, errand->answers);
  } else if (errand->task == COUNT) {
    errand->answers[0] = (uint8_t)prober->count(&part, errand->digests);
  } else {
    prober->remove(&part, errand->digests);
  }
}

/* A key was absent if any segment says so. It is present, or counted, as far as all agree. */
static void ask_all(const isobloom_filter *layer, uint32_t task, const ibf_digest *digests,
                    size_t count, uint8_t *answers) {
  ibf_errand errand;
  errand.header = layer->header;
  errand.task = task;
  errand.shift = layer->segments.shift;
  errand.count = count;
  memcpy(errand.digests, digests, count * sizeof *digests);
  memset(errand.answers, 0, count);
  memset(answers, task == ADD ? 0 : UINT8_MAX, count);
  size_t segments = ibf_segments_needed(&layer->segments, ibf_payload_bytes(&layer->header));
  for (errand.segment = 0; errand.segment < segments; errand.segment++) {
    send_import(layer->holder + errand.segment, &errand,
                offsetof(ibf_errand, digests) + count * sizeof *digests);
    for (size_t i = 0; i < count; i++) {
      answers[i] =
          task == ADD ? answers[i] | errand.answers[i] : IBF_MIN(answers[i], errand.answers[i]);
    }
  }
}

static size_t add(isobloom_filter *layer, const ibf_digest *digests, size_t count,
                  uint8_t *were_absent) {
  ask_all(layer, ADD, digests, count, were_absent);
  return count;
}

static void has(const isobloom_filter *layer, const ibf_digest *digests, size_t count,
                uint8_t *present) {
  ask_all(layer, HAS, digests, count, present);
}

static unsigned count_key(const isobloom_filter *layer, const ibf_digest *digest) {
  uint8_t count;
  ask_all(layer, COUNT, digest, 1, &count);
  return count;
}

static void remove_key(isobloom_filter *layer, const ibf_digest *digest) {
  uint8_t unused;
  ask_all(layer, REMOVE, digest, 1, &unused);
}

const ibf_prober ibf_errand_prober = {
    .add = add, .has = has, .count = count_key, .remove = remove_key};
