# The core as WebAssembly: a module that imports its memory and its host, and none of Emscripten's JS.
EMCC_LINK := $(TOOLS)/emscripten/emcc
EMSCRIPTEN = $(dir $(shell readlink $(EMCC_LINK)))
EMCC = PATH="$(EMSCRIPTEN):$$PATH" $(EMSCRIPTEN)emcc
WASM := build/wasm/isobloom.wasm
WASM_EXPORTS := $(sort $(wildcard c/wasm/*.c))
WASM_SOURCES := $(CORE_SOURCES) $(WASM_EXPORTS)
WASM_OBJECTS := $(WASM_SOURCES:%.c=build/wasm/%.o)
WASM_LISTINGS := $(WASM_EXPORTS:%.c=build/wasm/%.ll)
WASM_FEATURES := -msimd128 -mbulk-memory -mnontrapping-fptoint
# The stack and the data must end below the scratch space, and the link allows them no more.
SCRATCH_AT := 196608
EMCC_FLAGS = $(C_DIALECT) $(WARNINGS) -Ic/include -Ic -isystem build/wasm/include -DNDEBUG
WASM_CFLAGS = $(EMCC_FLAGS) $(WASM_FEATURES) -DIBF_SCRATCH_AT=$(SCRATCH_AT)

# Only the code that runs for each key or byte is compiled for speed, since the rest is downloaded
# and decoded too. In the first list are the loops over a whole payload.
WASM_VECTORISED := filter/payload kinds/bits kinds/counting kinds/blocked/kind
WASM_HOT := $(WASM_VECTORISED) schemes/xxhash_keys keys/digest keys/fold keys/key \
  lists/fast lists/validate \
  kinds/blocked/% kinds/classic/% kinds/growing/prober kinds/positions \
  kinds/static/prober kinds/static/solve wasm/keys
FOR_SPEED = -O2 $(LOOPS) -fno-slp-vectorize -DXXH_FORCE_ALIGN_CHECK=0
# Loops too grow only where it pays.
LOOPS := -fno-unroll-loops -fno-vectorize
$(WASM_VECTORISED:%=build/wasm/c/%.o): LOOPS := -fno-unroll-loops
build/wasm/c/schemes/xxhash_keys.o build/wasm/c/kinds/classic/classic.o: \
  FOR_SPEED += -DXXH_SIZE_OPT=1 -DXXH_NO_INLINE_HINTS=0
WASM_LEVEL = $(if $(filter $(WASM_HOT:%=c/%.c),$<),$(FOR_SPEED),-Oz -flto)

# A folder with xxhash.h alone, since the host's other headers must stay out. The one beside the
# compiler comes first: with the pinned compiler, it is pinned too.
build/wasm/include/xxhash.h: | $(EMCC_LINK) $(XXHASH)
	@mkdir -p $(@D)
	@ln -sf $(firstword $(wildcard $(EMSCRIPTEN)../include/xxhash.h) $(abspath $(XXHASH))) $@

build/wasm/%.o: %.c $(FIRST) | build/wasm/include/xxhash.h
	@mkdir -p $(@D)
	$(call step,wasm,$<) $(EMCC) $(WASM_CFLAGS) -MMD -MP $(WASM_LEVEL) -c $< -o $@

# For tools/layout.js. The object stands for the headers that it depends on.
build/wasm/%.ll: %.c build/wasm/%.o
	$(call step,layout,$<) $(EMCC) $(WASM_CFLAGS) -S -emit-llvm $< -o $@

# A function that is inlined into its only caller packs worse, and is compiled before it is needed.
# Names are for the tests' stack traces: tools/core.js drops them.
$(WASM): $(WASM_OBJECTS)
	$(call step,link) $(EMCC) $^ $(WASM_FEATURES) -Oz --no-entry -sSTANDALONE_WASM -sMALLOC=none \
	  -sTOTAL_STACK=163840 -sINITIAL_MEMORY=$(SCRATCH_AT) -sALLOW_MEMORY_GROWTH -sSUPPORT_LONGJMP=0 \
	  -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=0,--converge \
	  -Wl,--import-memory --profiling-funcs -o $@

-include $(wildcard build/wasm/c/*/*.d build/wasm/c/*/*/*.d)
