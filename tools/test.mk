# The test suites. Files named *.test.js run in `make test`, and *.slow.js in `make test-slow`.
SANITIZE := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all
TESTS ?= $(sort $(wildcard test/*/*.test.js))
SLOW_TESTS ?= $(sort $(wildcard test/*/*.slow.js))

# test/c/NAME.c becomes $(BUILD)/test/NAME, and $(BUILD)/sanitize/test/NAME.
TEST_PROGRAMS := $(patsubst test/c/%.c,$(BUILD)/test/%,$(wildcard test/c/*.c))

$(BUILD)/test/%: $(BUILD)/obj/test/c/%.o $(LIBRARY)
	@mkdir -p $(@D)
	$(call step,link) $(CC) $(CFLAGS) $(LDFLAGS) $^ $(LIBRARY_LIBS) $(LDLIBS) -o $@

$(BUILD)/test/allocations: LDLIBS += -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=strdup,--wrap=free
$(BUILD)/test/growing: LDLIBS += -Wl,--wrap=calloc

.PHONY: library-tests test-programs sanitized thread-sanitized test-setup test test-slow
library-tests: $(TEST_PROGRAMS)
test-programs: all library-tests

sanitized: | $(XXHASH)
	$(MAKE) --no-print-directory BUILD=$(BUILD)/sanitize CFLAGS='$(SANITIZE)' test-programs

thread-sanitized: | $(XXHASH)
	$(MAKE) --no-print-directory BUILD=$(BUILD)/thread CFLAGS='-O1 -g -fsanitize=thread' \
	  $(BUILD)/thread/isobloom

# Other files add what their tests need to this.
test-setup: test-programs sanitized $(NODE_MODULES)
test-setup: $(TOOLS)/unicode/CaseFolding.txt $(TOOLS)/bin/jq

test: test-setup ## Run the tests, or only TESTS=FILE...
	node --test --test-reporter=spec $(TEST_FLAGS) $(TESTS)

# The whole suite ends with brief fuzzing, so that a fuzzer which the code has outgrown shows itself.
test-slow: test-setup ## Run the suites that take too long for CI and fuzz briefly, or only SLOW_TESTS=FILE...
	node --test --test-reporter=spec --test-concurrency=1 $(SLOW_TESTS)
	$(if $(filter file,$(origin SLOW_TESTS)),$(MAKE) --no-print-directory fuzz FUZZ_SECONDS=5)
