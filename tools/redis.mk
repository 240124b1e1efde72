# The tests and the benchmark of isobloom/redis start servers of their own.
bench-setup: $(TOOLS)/bin/redis-server

.PHONY: test-valkey
test-valkey: current-dist $(TOOLS)/bin/valkey-server ## Run the tests of isobloom/redis against Valkey
	REDIS_SERVER=valkey-server node --test --test-reporter=spec test/redis/*.test.js test/redis/*.full.js
