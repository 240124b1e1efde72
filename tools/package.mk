# The package, installed as users install it, in each place that it is meant to run.
RUNTIME_TESTS ?= $(sort $(wildcard test/*/*.runtime.js))
# The first two cannot require an ES module.
export NODE_VERSIONS ?= 20.1.0 20.18.1 22.22.3 24.16.0 $(NEWEST_NODE_VERSION)
RUNTIME_MODULES := $(TOOLS)/runtimes/node_modules/.package-lock.json

# These are large, so they have a list of their own, which no other task installs.
$(RUNTIME_MODULES): test/package/tools/package.json test/package/tools/package-lock.json
	mkdir -p $(TOOLS)/runtimes
	cp $^ $(TOOLS)/runtimes
	cd $(TOOLS)/runtimes && npm ci --ignore-scripts --no-audit --no-fund
	@touch $@

.PHONY: test-runtimes
test-runtimes: test-programs current-dist $(RUNTIME_MODULES) $(NODE_VERSIONS:%=$(TOOLS)/bin/node-%)
test-runtimes: $(TOOLS)/bin/chromium $(TOOLS)/bin/firefox-esr
test-runtimes: ## Try the package in other runtimes, bundlers and tools, or only RUNTIME_TESTS=FILE...
	node --test --test-reporter=spec $(TEST_FLAGS) $(RUNTIME_TESTS)
