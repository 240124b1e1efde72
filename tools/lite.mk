# For isobloom/lite: the part of the core that asks a filter. tools/lite.js makes JavaScript of it.
LITE_WASM := build/lite/lite.wasm
LITE_CORE := build/lite/core.js
LITE_SOURCES := $(sort $(wildcard c/lite/*.c)) $(addprefix c/,$(addsuffix .c, \
  base/text schemes/defaults keys/key keys/fold kinds/kind kinds/bloom kinds/static/shard \
  formats/format formats/isobloom))
# The data and then the stack lie between these.
LITE_DATA_AT := 1024
LITE_HEAP := 65536
LITE_OBJECTS := $(LITE_SOURCES:%.c=build/lite/%.o)

# wasm2js takes only the first version of WebAssembly.
build/lite/%.o: %.c tools/lite.mk $(FIRST) | build/wasm/include/xxhash.h
	@mkdir -p $(@D)
	$(call step,lite,$<) $(EMCC) $(EMCC_FLAGS) -MMD -MP -include c/lite/prelude.h \
	  -mcpu=mvp -Oz -flto -c $< -o $@

# With -flto here, Emscripten would spend minutes on building its libraries anew.
# Inlining and strength reduction both make the JavaScript longer. c/lite/tables.c needs the names.
$(LITE_WASM): $(LITE_OBJECTS)
	$(call step,link) $(EMCC) $^ -mcpu=mvp -Oz --no-entry -sSTANDALONE_WASM -sMALLOC=none \
	  -sGLOBAL_BASE=$(LITE_DATA_AT) -sTOTAL_STACK=16384 -sINITIAL_MEMORY=$(LITE_HEAP) \
	  -sSUPPORT_LONGJMP=0 -sBINARYEN_EXTRA_PASSES=--always-inline-max-function-size=0 \
	  -Wl,-mllvm,-disable-lsr -Wl,--import-memory --profiling-funcs -o $@

$(LITE_CORE): $(LITE_WASM) tools/lite.js $(NODE_MODULES)
	$(call step,wasm2js) PATH="$(EMSCRIPTEN):$$PATH" node tools/lite.js $< \
	  $(LITE_DATA_AT) $(LITE_HEAP) > $@

$(LIBRARY_STAMP): $(LITE_CORE)

-include $(wildcard build/lite/c/*/*.d build/lite/c/*/*/*.d)
