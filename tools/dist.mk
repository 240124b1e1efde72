# js/dist is generated and committed, so that the package installs with no compiler and no script.
.PHONY: dist
dist: $(WASM) $(NODE_MODULES) ## Rebuild js/dist from the C and JavaScript sources
	node tools/dist.js $(WASM)

test-setup: dist
