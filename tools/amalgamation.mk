# The library as two files, to copy into another project.
AMALGAMATION := $(BUILD)/amalgamation

.PHONY: amalgamation
amalgamation: $(AMALGAMATION)/isobloom.c $(AMALGAMATION)/isobloom.h ## Write the C library as two files, in build/amalgamation

# inline.c comes first, since it changes how isobloom.h is read. The folders are prerequisites so
# that deleting a file counts as a change.
AMALGAMATED_FILES := $(LIBRARY_SOURCES) $(call sources_in,include $(LIBRARY_FOLDERS),h)
$(AMALGAMATION)/isobloom.c: $(AMALGAMATED_FILES) $(sort $(dir $(AMALGAMATED_FILES))) \
  c/isobloom.c.in tools/amalgamate.awk LICENSE $(XXHASH)
	@mkdir -p $(@D)
	$(call step,write) awk -v xxhash=$(XXHASH) -f tools/amalgamate.awk \
	  c/api/inline.c $(filter-out c/api/inline.c,$(LIBRARY_SOURCES)) >$@

$(AMALGAMATION)/isobloom.h: c/include/isobloom.h
	@mkdir -p $(@D)
	$(call step,write) cp $< $@
