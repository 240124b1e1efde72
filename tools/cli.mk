# The command.
CLI_OBJECTS := $(patsubst %.c,$(BUILD)/obj/%.o,$(sort $(wildcard c/cli/*.c)))
COMMAND := $(BUILD)/isobloom

all: $(COMMAND)

$(COMMAND): $(CLI_OBJECTS) $(LIBRARY)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ -lm $(LDLIBS) -o $@

test-setup: $(TOOLS)/bin/script $(TOOLS)/bin/strace $(TOOLS)/bin/groff
bench-setup: $(COMMAND) $(TOOLS)/bin/time
