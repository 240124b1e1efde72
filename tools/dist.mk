# js/dist is generated. What ships is committed, so that the package installs with no compiler and
# no script. This file makes the library's part of it, and command.mk the command's.
JS_SOURCES := $(sort $(wildcard js/src/*.js js/src/*/*.js))
UNPACKER := build/wasm/unpack.wasm
LIBRARY_STAMP := build/wasm/dist.stamp

.PHONY: dist dist-library current-dist
dist: ## Rebuild js/dist from the C and JavaScript sources
	@rm -f build/*/dist.stamp
	@$(MAKE) --no-print-directory current-dist

# These rebuild only what is out of date.
current-dist: dist-library
dist-library: $(LIBRARY_STAMP)

# It needs no library, so it is linked without emcc.
$(UNPACKER): build/wasm/tools/unpack.o
	$(call step,link) $(EMSCRIPTEN)wasm-ld $< --no-entry --import-memory --strip-debug -o $@ \
	  -z stack-size=1024 && $(EMSCRIPTEN)wasm-opt -Oz --strip-target-features --strip-producers $@ -o $@

# The outputs are prerequisites too, since git may have put older contents in their place.
$(LIBRARY_STAMP): $(filter-out js/dist/bin%,$(wildcard js/dist/*))
$(LIBRARY_STAMP): $(WASM) $(UNPACKER) $(WASM_LISTINGS) $(JS_SOURCES) $(NODE_MODULES) package.json \
  $(addprefix tools/,dist.js core.js layout.js declarations.js node-globals.js)
	$(call step,bundle,js/dist) PATH="$(EMSCRIPTEN):$$PATH" node tools/dist.js $(WASM) $(UNPACKER) $(WASM_LISTINGS)
	@touch $@
