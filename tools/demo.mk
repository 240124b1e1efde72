.PHONY: demo
demo: all $(NODE_MODULES) ## Build a filter of English words natively, and query it from Node
	@node tools/demo.js
