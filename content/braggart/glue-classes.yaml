# The kinds of word that count as glue. `name` and `examples` are printed for the players; `words` is the whole list
# for English, and is model-written. Nouns, verbs, adjectives and adverbs are never glue.
# An affix has a hyphen where it joins its word. It may change a word's form (-ly, un-) but not add a meaning of its
# own: "Mega-" is an amplifier.

article:
  name: Article
  examples: [a, an, the]
  words: [a, an, the]

pronoun:
  name: Pronoun
  examples: [my, you]
  words: [I, me, my, mine, myself, you, your, yours, yourself, yourselves, he, him, his, himself, she, her, hers,
    herself, it, its, itself, we, us, our, ours, ourselves, ourself, they, them, their, theirs, themselves, themself,
    one, one's, oneself, this, that, these, those, who, whom, whose, which, what, whoever, whomever, whosever,
    whichever, whatever, all, another, any, anybody, anyone, anything, both, each, each other, either, everybody,
    everyone, everything, few, many, much, neither, no one, nobody, none, nothing, one another, other, others, several,
    some, somebody, someone, something, such, thou, thee, thy, thine, thyself, ye, yon, yonder, aught, naught, nought,
    whoso, whosoever, whomsoever, whatsoever, whichsoever]

preposition:
  name: Preposition
  examples: [of, by, for, with]
  words: [aboard, about, above, according to, across, across from, after, against, ahead of, along, along with,
    alongside, amid, amidst, among, amongst, apart from, around, as, as for, as of, as to, aside from, astride, at,
    athwart, atop, away from, barring, because of, before, behind, below, beneath, beside, besides, between, betwixt,
    beyond, but, by, by means of, by way of, circa, close to, concerning, considering, contrary to, despite, down,
    due to, during, ere, except, except for, excepting, excluding, far from, following, for, from, in, in addition to,
    in case of, in front of, in place of, in spite of, including, inside, inside of, instead of, into, like, minus,
    near, near to, next to, notwithstanding, o'er, of, "off", "on", on account of, on behalf of, on top of, onto,
    opposite, out, out of, outside, outside of, over, owing to, past, pending, per, plus, prior to, regarding,
    regardless of, round, sans, save, since, than, thanks to, through, throughout, till, to, together with, toward,
    towards, under, underneath, unlike, until, unto, up, up to, upon, versus, via, with, within, without]

conjunction:
  name: Conjunction
  examples: [and, ","]
  words: [",", after, albeit, although, and, as, as if, as long as, as soon as, as though, as well as, because, before,
    both, but, either, ere, even if, even though, except, for, if, in case, in order that, inasmuch as, lest, neither,
    nor, now that, once, only if, or, provided that, rather than, since, so, so that, than, that, though, till, unless,
    until, when, whence, whenever, where, whereas, whereby, wherein, whereupon, wherever, whether, while, whilst,
    whither, yet]

affix:
  name: Affix
  examples: ["-s", "-'s", "-ly", "-ing", "-ful", "-ity", "-able", "-ness", un-]
  words: ["-s", "-es", "-ies", "-'s", "-s'", "-'", "-d", "-ed", "-ied", "-en", "-n", "-ing", "-r", "-er", "-ier", "-st",
    "-est", "-iest", "-eth", "-able", "-ible", "-ably", "-ibly", "-age", "-al", "-ial", "-ally", "-an", "-ian", "-ance",
    "-ence", "-ancy", "-ency", "-ant", "-ent", "-ary", "-ory", "-ate", "-ation", "-ion", "-sion", "-tion", "-cy",
    "-dom", "-ee", "-eer", "-ery", "-ry", "-ese", "-esque", "-ess", "-ful", "-fully", "-fy", "-ify", "-hood", "-ic",
    "-ical", "-ine", "-ise", "-ize", "-ish", "-ism", "-ist", "-ite", "-ity", "-ty", "-ive", "-ative", "-less", "-like",
    "-ly", "-ily", "-ment", "-ness", "-or", "-ous", "-eous", "-ious", "-ship", "-some", "-th", "-ure", "-ward",
    "-wards", "-wise", "-y", be-, de-, dis-, em-, en-, il-, im-, in-, ir-, non-, un-]
