.PHONY: accuracy
accuracy: $(BUILD)/test/accuracy $(NODE_MODULES) ## Measure the error rates, and redraw their plot
	node test/accuracy/survey.js $(BUILD)/test/accuracy docs/accuracy.svg
