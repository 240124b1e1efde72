# The command.
CLI_OBJECTS := $(patsubst %.c,$(BUILD)/obj/%.o,$(filter-out %/os_node.c,$(call sources_in,cli,c)))
COMMAND := $(BUILD)/isobloom

# iconv is a library of its own on macOS, and wherever GNU's header hides the C library's.
ICONV_LIBS = $(shell echo 'int main(void) { return !iconv_open("", ""); }' | \
  $(CC) $(CPPFLAGS) $(LDFLAGS) -include iconv.h -x c - -o $(BUILD)/obj/iconv 2>/dev/null || echo -liconv)
COMMAND_LIBS = -lz $(ICONV_LIBS)

all: $(COMMAND)

$(BUILD)/obj/c/cli/os_posix.o: | $(TOOLS)/system/zlib.h

$(COMMAND): $(CLI_OBJECTS) $(LIBRARY)
	$(call step,link) $(CC) $(CFLAGS) $(LDFLAGS) $^ $(COMMAND_LIBS) $(LIBRARY_LIBS) $(LDLIBS) -o $@

bench-setup: $(COMMAND) $(TOOLS)/bin/time
