# The other systems' own programs, which test/formats/*.slow.js exchange filters with.
test-slow: $(TOOLS)/bin/duckdb $(TOOLS)/bin/javac $(TOOLS)/java/guava.jar
