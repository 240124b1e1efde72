# `make cross-TRIPLET` builds the command and the test programs for another processor, in
# build/TRIPLET. test/core/processors.slow.js does that, and runs them under qemu.
cross-%: $(TOOLS)/bin/%-gcc | $(XXHASH)
	$(MAKE) --no-print-directory BUILD=$(BUILD)/$* CC=$*-gcc AR=$*-ar LDFLAGS=-static test-programs
