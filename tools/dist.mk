# js/dist is generated and committed, so that the package installs with no compiler and no script.
DIST_SOURCES = $(call sources_in,include $(CORE_FOLDERS) wasm,[ch]) $(sort $(wildcard \
  js/src/*.js js/src/*/*.js package.json tools/native.mk tools/wasm.mk \
  tools/dist.js tools/layout.js tools/declarations.js tools/node-globals.js))
DIST_SUM := js/dist/sources.cksum

.PHONY: dist dist-library current-dist current-library
dist: dist-library $(BIN_WASM) ## Rebuild js/dist from the C and JavaScript sources
	@$(MAKE) --no-print-directory dist-bin

dist-library: $(WASM) $(WASM_LISTINGS) $(NODE_MODULES)
	$(call step,bundle,js/dist) node tools/dist.js $(WASM) $(WASM_LISTINGS)
	@cat $(DIST_SOURCES) | cksum > $(DIST_SUM)

# Rebuilds only after a change, so that a fresh clone tests what ships, and needs no Emscripten.
current-dist: current-library

current-library: $(NODE_MODULES)
	@cat $(DIST_SOURCES) | cksum | cmp -s - $(DIST_SUM) || $(MAKE) --no-print-directory dist-library

test-setup: current-dist
