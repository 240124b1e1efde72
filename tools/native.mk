# The native library and command. Another variant is another BUILD folder with its own CC or CFLAGS.
CFLAGS ?= -O3
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes -Wvla
# Clang counts arithmetic on an enum's constant among conversions, as C++ does. In C it is an int.
WARNINGS += -Wno-enum-float-conversion
# A newer compiler's warning must not stop a user's build, so only CI sets WERROR.
WARNINGS += $(if $(WERROR),-Werror)
# A fused multiply-add would round the sizing formulas differently from wasm.
C_DIALECT := -std=c11 -ffp-contract=off
C_INCLUDES := -Ic/include -Ic -isystem $(TOOLS)/include
# Linux hides POSIX from C11 until asked. _XOPEN_SOURCE would hide F_FULLFSYNC on macOS.
POSIX := -D_DEFAULT_SOURCE -D_FILE_OFFSET_BITS=64
XXHASH := $(TOOLS)/include/xxhash.h

# The core's folders, each of which may use those before it.
CORE_FOLDERS := base schemes types keys lists kinds filter builder formats
sources_in = $(sort $(foreach folder,$(1),$(wildcard c/$(folder)/*.$(2) c/$(folder)/*/*.$(2))))
CORE_SOURCES := $(call sources_in,$(CORE_FOLDERS),c)
# CMakeLists.txt reads these two lists of folders too.
HOST_FOLDERS := posix api
LIBRARY_FOLDERS := $(CORE_FOLDERS) $(HOST_FOLDERS)
LIBRARY_SOURCES := $(call sources_in,$(LIBRARY_FOLDERS),c)
LIBRARY_OBJECTS := $(LIBRARY_SOURCES:%.c=$(BUILD)/obj/%.o)
LIBRARY := $(BUILD)/libisobloom.a
# What a program that links the library needs beside it.
LIBRARY_LIBS := -lm -pthread

.PHONY: all
all: $(LIBRARY) ## Build the command and the static library (the default)

.PRECIOUS: $(BUILD)/obj/%.o
$(BUILD)/obj/%.o: %.c | $(XXHASH)
	@mkdir -p $(@D)
	$(call step,compile,$<) $(CC) $(C_DIALECT) $(POSIX) $(WARNINGS) $(C_INCLUDES) -fPIC \
	  -fvisibility=hidden -MMD -MP $(CPPFLAGS) $(CFLAGS) -c $< -o $@

$(LIBRARY): $(LIBRARY_OBJECTS)
	@rm -f $@
	$(call step,archive) $(AR) qcs $@ $^

-include $(wildcard $(BUILD)/obj/*/*/*.d $(BUILD)/obj/*/*/*/*.d $(BUILD)/obj/*/*/*/*/*.d)
