# The package, installed as users install it, in each place that it is meant to run.
test-setup: $(TOOLS)/bin/chromium
