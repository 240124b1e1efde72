# The test suites, by the ending of a file's name:
#   *.test.js   `make test`, on the native and the wasm build
#   *.full.js   `make test-full`, which also runs *.test.js on the sanitized builds and npm's command
#   *.slow.js   `make test-slow`
SANITIZE := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all
TESTS ?= $(sort $(wildcard test/*/*.test.js $(if $(ALL_BUILDS),test/*/*.full.js)))
# Many tests wait for a server or a browser, so two at a time would leave two cores idle.
TEST_FLAGS ?= --test-concurrency=3
SLOW_TESTS ?= $(sort $(wildcard test/*/*.slow.js))

# test/c/NAME.c becomes $(BUILD)/test/NAME, and $(BUILD)/sanitize/test/NAME.
TEST_PROGRAMS := $(patsubst test/c/%.c,$(BUILD)/test/%,$(wildcard test/c/*.c))

$(BUILD)/test/%: $(BUILD)/obj/test/c/%.o $(LIBRARY)
	@mkdir -p $(@D)
	$(call step,link) $(CC) $(CFLAGS) $(LDFLAGS) $^ $(LIBRARY_LIBS) $(LDLIBS) -o $@

$(BUILD)/test/allocations: LDLIBS += -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=strdup,--wrap=free
$(BUILD)/test/growing: LDLIBS += -Wl,--wrap=calloc

.PHONY: library-tests test-programs sanitized thread-sanitized test-needs test test-full test-slow
library-tests: $(TEST_PROGRAMS)
test-programs: all library-tests

sanitized: | $(XXHASH)
	$(MAKE) --no-print-directory BUILD=$(BUILD)/sanitize CFLAGS='$(SANITIZE)' test-programs

thread-sanitized: | $(XXHASH)
	$(MAKE) --no-print-directory BUILD=$(BUILD)/thread CFLAGS='-O1 -g -fsanitize=thread' \
	  $(BUILD)/thread/isobloom

# Builds and installs only what these test files use.
set_up = +@needs=$$(node tools/test-needs.js $(1)) && \
  $(MAKE) --no-print-directory test-needs NEEDS="$$needs"

test-needs: $(NEEDS)
	@:

test-full test-slow: export ALL_BUILDS := 1

test: ## Run the tests, or only TESTS=FILE...
	$(call set_up,$(TESTS))
	node --test --test-reporter=spec $(TEST_FLAGS) $(TESTS)

test-full: ## Run them on every build, and the costly ones too, as CI does, or only TESTS=FILE...
	@$(MAKE) --no-print-directory test

# Slow tests run other test files, so they get all that those need. The whole suite ends with brief
# fuzzing, to show a fuzzer that no longer fits the code.
test-slow: ## Run the suites that take too long for CI and fuzz briefly, or only SLOW_TESTS=FILE...
	$(call set_up,$(TESTS) $(SLOW_TESTS))
	node --test --test-reporter=spec --test-concurrency=1 $(SLOW_TESTS)
	$(if $(filter file,$(origin SLOW_TESTS)),$(MAKE) --no-print-directory fuzz FUZZ_SECONDS=5)
