# Prints "WORD ! COUNT" for each common word and "WORD NEXT COUNT" for each common pair.
BEGIN {
  coarse = "^(ass|asses|bastard|bitch|cum|dung|fagged|fornic.*|harlots?|piss.*|porn.*|raped?|" \
    "retarded|sex.*|shit.*|whor.*)$"
  fragments = "^(al|co|con|de|en|etc|ex|het|la|non|pre|re)$"
}

{
  word = tolower($0)
  if (word ~ /^[.,]$/ && before ~ /^[.,]$/)
    next
  count[word]++
  if (word == $0)
    in_lower_case[word]++
  pairs[before " " word]++
  before = word
}

# A word that is seldom in lower case is a name.
function is_common(word) {
  if (word ~ /^([.,aio]|lord|god|sir)$/)
    return 1
  return count[word] >= 4 && in_lower_case[word] * 4 > count[word] && length(word) > 1 &&
    word ~ /^[a-z]*[aeiouy][a-z]*$/ && word !~ coarse && word !~ fragments
}

END {
  for (word in count)
    if (is_common(word))
      common[word] = 1
  for (word in common)
    print word, "!", count[word]
  for (pair in pairs)
    if (pairs[pair] >= 3 && split(pair, both) == 2 && both[1] in common && both[2] in common)
      print pair, pairs[pair]
}
