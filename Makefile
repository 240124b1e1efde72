# `make help` lists the tasks. Their rules are in tools/*.mk, a file a subject.
.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SUFFIXES:

BUILD ?= build
TOOLS := .tools
NEWEST_NODE_VERSION := 26.10.0
NODE_MODULES := node_modules/.package-lock.json
export PATH := $(CURDIR)/$(TOOLS)/bin:$(CURDIR)/node_modules/.bin:$(PATH)

# A step prints one short line: with V=1 its command, and with -s nothing.
SILENT := $(findstring s,$(firstword -$(MAKEFLAGS)))
QUIET := $(if $(filter 1,$(V)),,@)
step = $(if $(filter 1,$(V))$(SILENT),,@echo "  $(1) $(or $(2),$@)";)

# The others use the variables of these.
FIRST := tools/native.mk tools/wasm.mk
include $(FIRST) $(filter-out $(FIRST),$(sort $(wildcard tools/*.mk)))

$(NODE_MODULES): package-lock.json
	$(call step,npm,install) npm ci --no-audit --no-fund --loglevel=error >/dev/null
	@touch $@

# A rule that needs a program names $(TOOLS)/bin/PROGRAM as a prerequisite.
.PRECIOUS: $(TOOLS)/%
$(TOOLS)/%:
	@tools/provide $*

.PHONY: clean help
clean: ## Remove what was built
	rm -rf $(BUILD)

help: ## List the tasks
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-16s %s\n", $$1, $$2 }' Makefile tools/*.mk | sort
