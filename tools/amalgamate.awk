# Prints the C files that it is given as one, with their headers and xxHash inlined:
#   awk -v xxhash=PATH -f tools/amalgamate.awk FILE...
# It makes every ibf_ name static. For that it relies on clang-format, which starts each declaration
# at file scope in column 1.

function fail(message) {
  print "tools/amalgamate.awk: " message >"/dev/stderr"
  exit 1
}

function copy(path,    line, status) {
  while ((status = (getline line <path)) > 0) print line
  if (status < 0) fail("cannot read " path)
  close(path)
}

function has_pragma_once(path,    line, found) {
  while (!found && (getline line <path) > 0) found = line == "#pragma once"
  close(path)
  return found
}

# A header that is first included under an #if may be needed again, so each copy has a guard.
function inline_header(path,    guard) {
  if (path in included) return
  if (path != xxhash && path !~ /^c\/include/ && !has_pragma_once(path)) return expand(path)
  if (depth == 0) included[path] = 1
  guard = "IBF_INCLUDED_" (path == xxhash ? "XXHASH_H" : toupper(path))
  gsub(/[^A-Z0-9]/, "_", guard)
  print "#ifndef " guard "\n#define " guard
  if (path == xxhash) copy(path)
  else expand(path)
  print "#endif"
}

function make_private(line,    word) {
  if (in_macro && line ~ /^  const ibf_[a-z_]+ [a-z_#]+ = [{]/) return "  IBF_PRIVATE" substr(line, 2)
  split(line, word, /[ (]/)
  if (word[1] ~ /^(typedef|enum|_Static_assert)$/ || word[1] in static_macros) return line
  if (line ~ /(^| )static /) return line
  if (line !~ /^[A-Za-z_]([^=(]|\(\(.*\)\))*[ *]ibf_[a-z0-9_]+(\(|\[|;|,| =)/) return line
  if (line ~ /^struct [a-z0-9_]+;/) return line
  return sub(/^extern /, "", line) ? "IBF_PRIVATE_EXTERN " line : "IBF_PRIVATE " line
}

# The macros of a .c file end with it, as they do when it is compiled alone.
function expand(path,    line, status, word, undefs) {
  print "\n/* ===== " path " ===== */"
  while ((status = (getline line <path)) > 0) {
    split(line, word, /[ ("]+/)
    if (line ~ /^#if/) depth++
    if (line ~ /^#endif/) depth--
    if (word[1] == "#define" && word[3] == "static") static_macros[word[2]] = 1
    if (word[1] == "#define" && path ~ /\.c$/) undefs = undefs "#undef " word[2] "\n"

    if (line == "#include <xxhash.h>") inline_header(xxhash)
    else if (line == "#include \"isobloom.h\"") print line
    else if (line ~ /^#include "isobloom/) inline_header("c/include/" word[2])
    else if (line ~ /^#include "/) inline_header("c/" word[2])
    else if (line != "#pragma once") print make_private(line)
    in_macro = line ~ /\\$/
  }
  if (status < 0) fail("cannot read " path)
  close(path)
  printf "%s", undefs
}

BEGIN {
  print "/* isobloom in one file, which `make amalgamation` generated. Compile it beside isobloom.h.\n"
  copy("LICENSE")
  print "*/\n"
  copy("c/isobloom.c.in")
  for (i = 1; i < ARGC; i++) expand(ARGV[i])
}
