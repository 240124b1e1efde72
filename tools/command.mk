# The command for Node: the library and the command as WebAssembly, with c/cli/os_node.c and js/src/bin
# in the place of os_posix.c and c/posix/lock.c. It imports none of Emscripten's JS, whose NODERAWFS
# skips fsync and cannot stat, seek or poll standard input.
BIN_WASM := build/bin/isobloom.wasm
BIN_FOLDERS := $(CORE_FOLDERS) posix api cli
BIN_OBJECTS := $(patsubst %.c,build/bin/%.o,$(filter-out c/posix/lock.c %/os_posix.c,$(call sources_in,$(BIN_FOLDERS),c)))
BIN_STAMP := build/bin/dist.stamp
# What the C leaves undefined is imported. So are these calls of the C library, as node_NAME.
BIN_RENAMES := $(foreach name,access fchmod fchown isatty readlink rename unlink,-D$(name)=node_$(name))

build/bin/%.o: %.c tools/command.mk $(FIRST) | build/wasm/include/xxhash.h
	@mkdir -p $(@D)
	$(call step,bin,$<) $(EMCC) $(EMCC_FLAGS) $(POSIX) $(BIN_RENAMES) -MMD -MP $(WASM_FEATURES) -O3 -c $< -o $@

$(BIN_WASM): $(BIN_OBJECTS)
	$(call step,link) $(EMCC) $^ $(WASM_FEATURES) -O2 --no-entry -sSTANDALONE_WASM -sSTACK_SIZE=4MB \
	  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sSUPPORT_LONGJMP=0 -sERROR_ON_UNDEFINED_SYMBOLS=0 \
	  -sEXPORTED_FUNCTIONS=_malloc,___errno_location -o $@

# As in dist.mk, the outputs are prerequisites too.
$(BIN_STAMP): $(wildcard js/dist/bin*)
$(BIN_STAMP): $(BIN_WASM) $(wildcard js/src/bin.js js/src/bin/*.js js/src/node/*.js) tools/command.js $(NODE_MODULES)
	$(call step,bundle,js/dist/bin.cjs) node tools/command.js $(BIN_WASM)
	@touch $@

# The tests put a folder on the PATH for each build.
$(BUILD)/node/isobloom:
	@mkdir -p $(@D)
	@ln -sf $(abspath js/dist/bin.cjs) $@

.PHONY: npm-command
npm-command: $(BIN_STAMP) $(BUILD)/node/isobloom
current-dist: $(BIN_STAMP)
bench-setup: npm-command

-include $(wildcard build/bin/c/*/*.d build/bin/c/*/*/*.d build/bin/c/*/*/*/*.d)
