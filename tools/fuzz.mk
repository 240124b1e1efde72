# Fuzzing of the readers, with libFuzzer under ASan and UBSan. Corpora, and any input that fails,
# stay in $(BUILD)/fuzz. FUZZ_FLAGS go to libFuzzer.
FUZZ_SECONDS ?= 300
# These have a program each. The formats share test/fuzz/load.c.
OWN_FUZZERS := lists tables shards shell growing
FUZZ_TARGETS ?= isobloom raw jennifer meziantou libbloom guava parquet spark bits-and-blooms \
  dcso hex $(OWN_FUZZERS)
# With small pieces, a short input crosses many of their edges.
FUZZ_CFLAGS = $(SANITIZE) -fsanitize=fuzzer-no-link -DIBF_PIECE_BYTES=256

FUZZERS := $(addprefix $(BUILD)/fuzzers/,load $(OWN_FUZZERS))

$(FUZZERS): $(BUILD)/fuzzers/%: $(BUILD)/obj/test/fuzz/%.o $(BUILD)/obj/test/fuzz/fuzz.o $(LIBRARY)
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) -fsanitize=fuzzer $(filter %.o,$^) $(LIBRARY) $(COMMAND_LIBS) $(LIBRARY_LIBS) -o $@

$(BUILD)/fuzzers/shell: $(filter-out %/main.o,$(CLI_OBJECTS))

.PHONY: fuzzers fuzz
fuzzers: $(FUZZERS)

fuzz: $(TOOLS)/bin/clang $(XXHASH) ## Fuzz each reader, or FUZZ_TARGETS=NAME..., for FUZZ_SECONDS=300
	$(MAKE) --no-print-directory BUILD=$(BUILD)/fuzz CC=clang CFLAGS='$(FUZZ_CFLAGS)' fuzzers
	set -e; cd $(BUILD)/fuzz; for target in $(FUZZ_TARGETS); do \
	  echo "Fuzzing $$target"; mkdir -p corpus/$$target; \
	  fuzzer=fuzzers/$$target; [ -f $$fuzzer ] || fuzzer=fuzzers/load; \
	  FUZZ_TARGET=$$target FUZZ_CORPUS=corpus/$$target $$fuzzer -max_total_time=$(FUZZ_SECONDS) \
	    -max_len=2048 -timeout=30 -artifact_prefix=$$target- -verbosity=0 -print_funcs=0 \
	    -print_final_stats=1 $(FUZZ_FLAGS) corpus/$$target; \
	done
