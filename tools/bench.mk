# The benchmarks. Each file in test/bench is a program that prints its own tables.
BENCHES ?= $(sort $(wildcard test/bench/*.js))
NEWEST_NODE := node-$(NEWEST_NODE_VERSION)
RACE := $(BUILD)/obj/test/bench/native/race.o

$(BUILD)/obj/test/bench/native/libbloom.o: | $(TOOLS)/include/bloom.h

$(BUILD)/bench/libbloom: $(RACE) $(BUILD)/obj/test/bench/native/libbloom.o $(LIBRARY)
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $^ -lbloom $(LIBRARY_LIBS) -o $@

# Boost.Bloom picks its vector code when it is compiled, so it is told of this processor.
$(BUILD)/bench/boost: test/bench/native/boost.cpp $(RACE) $(LIBRARY) | $(TOOLS)/boost/bloom.hpp
	@mkdir -p $(@D)
	$(CXX) -std=c++20 -O3 -march=native -DNDEBUG -Ic/include -isystem $(BOOST_INCLUDE) $^ $(LIBRARY_LIBS) -o $@

BOOST_INCLUDE = $(dir $(shell readlink $(TOOLS)/boost/bloom.hpp))..

.PHONY: bench-setup bench bench-boost bench-engines
# Other files add what their benchmarks need to this.
bench-setup: all current-dist $(BUILD)/bench/libbloom $(TOOLS)/bin/bloom
bench-setup: $(TOOLS)/bin/gawk $(TOOLS)/bin/mawk

bench: bench-setup ## Run the benchmarks, or only BENCHES=FILE...
	@for bench in $(BENCHES); do node $$bench || exit; done

BENCH_NODES := node-22.22.3 node-24.16.0 $(NEWEST_NODE)
bench-engines: current-dist $(BENCH_NODES:%=$(TOOLS)/bin/%) $(TOOLS)/bin/chromium
bench-engines: ## Run the key benchmark in later Nodes and in Chromium
	@for node in $(BENCH_NODES); do $$node test/bench/pairs.js URLs || exit; done
	@$(NEWEST_NODE) test/bench/keys.js
	@node test/bench/keys.js chromium

bench-boost: $(BUILD)/bench/boost $(NODE_MODULES) ## Run the blocked filter beside Boost.Bloom
	@node test/bench/native.js boost
