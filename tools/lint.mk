# Linters and the type checker.
C_FILES = $(sort $(shell find c test -name '*.[ch]' -o -name '*.cpp'))
TIDY_FILES = $(filter %.c,$(C_FILES))
TIDY = xargs -n 4 -P 2 sh -c 'clang-tidy --quiet "$$@" -- $(C_DIALECT) $(C_INCLUDES) $(1)' tidy

.PHONY: lint lint-c lint-js format
lint: lint-c lint-js ## Run the linters and the type checker

lint-c: $(TOOLS)/bin/clang-format $(TOOLS)/bin/clang-tidy $(XXHASH) $(TOOLS)/include/bloom.h
	clang-format --dry-run --Werror $(C_FILES)
	echo $(TIDY_FILES) | $(call TIDY,$(POSIX))

lint-js: $(NODE_MODULES)
	biome ci --error-on-warnings
	tsc

format: $(TOOLS)/bin/clang-format $(NODE_MODULES) ## Format all code in place
	clang-format -i $(C_FILES)
	biome check --write
