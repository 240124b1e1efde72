# Linters and the type checker.
C_FILES = $(sort $(shell find c test -name '*.[ch]' -o -name '*.cpp'))
WASM_ONLY = $(wildcard c/wasm/*.c c/lite/*.c) c/cli/os_node.c
NATIVE_FILES = $(filter-out $(WASM_ONLY),$(filter %.c,$(C_FILES)))
WASM_TARGET = --target=wasm32-unknown-emscripten -msimd128 -DXXH_VECTOR=0 \
  -DIBF_SCRATCH_AT=$(SCRATCH_AT) \
  -isystem $(SYSROOT)/include/compat -isystem $(SYSROOT)/include
SYSROOT = $(shell PATH="$(EMSCRIPTEN):$$PATH" $(EMSCRIPTEN)em-config CACHE)/sysroot
# The analyser follows calls into xxHash, and misjudges older versions of it.
PINNED_XXHASH := -isystem build/wasm/include
TIDY = xargs -n 4 -P 2 sh -c 'clang-tidy --quiet "$$@" -- -fno-caret-diagnostics $(PINNED_XXHASH) $(C_DIALECT) $(C_INCLUDES) $(1)' tidy

.PHONY: lint lint-c lint-js format
lint: lint-c lint-js ## Run the linters and the type checker

lint-c: $(TOOLS)/bin/clang-format $(TOOLS)/bin/clang-tidy $(XXHASH) $(TOOLS)/include/bloom.h $(WASM)
	clang-format --dry-run --Werror $(C_FILES)
	echo $(NATIVE_FILES) | $(call TIDY,$(POSIX))
	echo $(WASM_ONLY) c/kinds/blocked/prober.c | $(call TIDY,$(POSIX) $(WASM_TARGET))

# js/src imports generated files that are not committed.
lint-js: dist-library
	biome ci --error-on-warnings
	tsc

format: $(TOOLS)/bin/clang-format $(NODE_MODULES) ## Format all code in place
	clang-format -i $(C_FILES)
	biome check --write
