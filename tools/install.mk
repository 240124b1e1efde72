# The shared library, and installing it with the command.
PREFIX ?= /usr/local
LIBDIR ?= $(PREFIX)/lib
VERSION := $(shell sed -n 's/.*ISOBLOOM_VERSION "\(.*\)"/\1/p' c/include/isobloom.h)
# Raised in each release that changes a public struct or removes a call. The file is named by it
# alone, so that an install never overwrites the library of programs that were linked earlier.
ABI := 1

# The compiler's target decides, and not this machine, so that a cross build is right too.
ifneq ($(filter apple darwin% macos%,$(subst -, ,$(shell $(CC) -dumpmachine 2>/dev/null))),)
LINK_NAME := libisobloom.dylib
SONAME := libisobloom.$(ABI).dylib
SHARED_LIBRARY := $(BUILD)/$(SONAME)
SHARED_FLAGS := -dynamiclib -install_name "$(LIBDIR)/$(SONAME)" -current_version $(VERSION)
# It records where it is installed, and that may have changed since it was linked.
.PHONY: $(SHARED_LIBRARY)
else
LINK_NAME := libisobloom.so
SONAME := $(LINK_NAME).$(ABI)
SHARED_LIBRARY := $(BUILD)/$(SONAME)
SHARED_FLAGS := -shared -Wl,-soname,$(SONAME) -Wl,-Bsymbolic
endif

$(SHARED_LIBRARY): $(LIBRARY_OBJECTS)
	$(call step,link) $(CC) $(SHARED_FLAGS) $(CFLAGS) $(LDFLAGS) $^ $(LIBRARY_LIBS) $(LDLIBS) -o $@

ROOT = $(DESTDIR)$(PREFIX)
LIBRARY_ROOT = $(DESTDIR)$(LIBDIR)

# Fills in c/$(1).in, and installs it in the folder $(2) of LIBDIR.
install_template = $(QUIET)sed -e 's|@PREFIX@|$(PREFIX)|' -e 's|@LIBDIR@|$(LIBDIR)|' -e 's|@VERSION@|$(VERSION)|' \
  c/$(1).in >"$(LIBRARY_ROOT)/$(2)/$(1)" && chmod 644 "$(LIBRARY_ROOT)/$(2)/$(1)"

.PHONY: install
install: all $(SHARED_LIBRARY) ## Install the command and the C library (PREFIX, LIBDIR, DESTDIR)
	$(call step,install,$(ROOT)) install -d "$(ROOT)/bin" "$(ROOT)/include" "$(LIBRARY_ROOT)/pkgconfig" \
	  "$(LIBRARY_ROOT)/cmake/isobloom" "$(ROOT)/share/man/man1" "$(ROOT)/share/doc/isobloom"
	$(QUIET)install -m 755 $(COMMAND) "$(ROOT)/bin"
	$(QUIET)install -m 644 c/include/*.h "$(ROOT)/include"
	$(QUIET)install -m 644 $(LIBRARY) $(SHARED_LIBRARY) "$(LIBRARY_ROOT)"
	$(QUIET)ln -sf $(SONAME) "$(LIBRARY_ROOT)/$(LINK_NAME)"
	$(call install_template,isobloom.pc,pkgconfig)
	$(call install_template,isobloom-config.cmake,cmake/isobloom)
	$(call install_template,isobloom-config-version.cmake,cmake/isobloom)
	$(QUIET)install -m 644 c/cli/isobloom.1 "$(ROOT)/share/man/man1"
	$(QUIET)install -m 644 LICENSE "$(ROOT)/share/doc/isobloom"

.PHONY: shared-library
shared-library: $(SHARED_LIBRARY)
