# Braggart! in German: model-translated and model-adapted. The cards' text and the rules are in de.po.
# German inflects, so adjectives are bare stems that take any ending unchanged (finster, not dunkel), every lead asks
# for the nominative or accusative, and the glue deck has the articles and endings that those need.
format: 1

decks:
  glue:
    drop: [by]  # "von" does the work of both "of" and "by"
    replace:
      - {id: and, word: und}
      - {id: the, word: der}
      - {id: a, word: ein(e)}
      - {id: of, word: von}
      - {id: s, word: "-s"}
      - {id: with, word: mit}
      - {id: for, word: für}
      - {id: my, word: mein(e)}
    add:
      - {id: die, word: die, class: article}
      - {id: das, word: das, class: article}
      - {id: den, word: den, class: article}
      - {id: des, word: des, class: article}
      - {id: einen, word: einen, class: article}
      # Nearly every boast needs an ending, so these come in several copies.
      - {id: e, word: "-e", class: affix, count: 3}
      - {id: en, word: "-(e)n", class: affix, count: 3}
      - {id: er, word: "-er", class: affix, count: 2}
      - {id: es, word: "-es", class: affix, count: 2}

glue:
  classes: locales/de-glue.yaml
  examples: locales/de-examples.yaml
