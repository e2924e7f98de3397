# Prints the table that courtier/english.c reads: for each context of up to three letters, how much
# it raises the chance of each next letter.

# Each different pair of words counts once, spelt without its space. A secret is terse and full of
# names, so "of the" must not drown the rest.
{
  word = toupper($0)
  gsub(/[^A-Z]/, "", word)
  if (word != "" && !seen[before " " word]++)
    count_letters(before word, length(before))
  before = word
}

function count_letters(pair, skipped,    at, size, context) {
  for (at = skipped + 1; at <= length(pair); at++)
    for (size = 0; size <= 3 && size < at; size++) {
      context = substr(pair, at - size, size)
      total[context]++
      if (!count[context substr(pair, at, 1)]++)
        kinds[context]++
    }
}

# Witten-Bell smoothing, leaning hard on the shorter context because the names in secrets are new.
function chance(context, letter,    weight) {
  if (context == "")
    return count[letter] / total[""]
  weight = 8 * kinds[context] + 1
  return (count[context letter] + weight * chance(substr(context, 2), letter)) / \
    (total[context] + weight)
}

# One letter in twenty is taken to owe nothing to its context, which bounds what it can cost.
function print_row(context,    row, i, ratio) {
  for (i = 1; i <= 26; i++) {
    ratio = 0.05 + 0.95 * chance(context, alphabet[i]) / chance("", alphabet[i])
    row = row sprintf("%c", int(77.5 + 4 * log(ratio) / log(2)))
  }
  print substr("---", length(context) + 1) context " " row
}

function print_rows(context, missing,    i) {
  if (!missing)
    print_row(context)
  for (i = 1; missing && i <= 26; i++)
    print_rows(context alphabet[i], missing - 1)
}

END {
  for (i = 1; i <= 26; i++)
    alphabet[i] = sprintf("%c", 64 + i)
  for (size = 0; size <= 3; size++)
    print_rows("", size)
}
