# Sums up gcov's listings. A header's line is listed for each file that uses it, and counts once.
BEGIN { FS = ":" }
$3 == "Source" && $2 == 0 { file = $4; next }
$1 ~ /^ *([0-9]+\*?|#####)$/ {
  line = file SUBSEP ($2 + 0)
  if (!(line in seen)) { seen[line]; lines[file]++; all++ }
  if ($1 !~ /#/ && !(line in ran)) { ran[line]; covered[file]++; all_covered++ }
}
END {
  format = "%5.1f%% %5d of %5d  %s\n"
  for (file in lines)
    printf format, 100 * covered[file] / lines[file], covered[file], lines[file], file | "sort -k 5"
  close("sort -k 5")
  printf format, 100 * all_covered / all, all_covered, all, "in all; build/coverage.txt marks the rest #####"
  exit 100 * all_covered < least * all
}
