# Spanish glue for Braggart!: its cards, its classes and the example rounds. Model-translated.
# The rest of the text is in es.po.
format: 1

decks:
  glue:
    # A card shows each form that it stands for. The classes stay as in ../glue.yaml.
    replace:
      - {id: and, word: y / e}
      - {id: the, word: el / la}
      - {id: a, word: un(a)}
      - {id: of, word: de(l)}
      - {id: s, word: "-(e)s"}
      - {id: by, word: por}
      - {id: with, word: con}
      - {id: for, word: para}
      - {id: my, word: mi(s)}
    # Spanish also needs a plural article, "en", and a second "de", since it can't stack nouns as English does.
    add:
      - {id: the-plural, word: los / las, class: article}
      - {id: in, word: en, class: preposition}
      - {id: of-again, word: de, class: preposition}

glue:
  classes: locales/es-glue.yaml

  # The rulebook prints the first round whose cards are all in the kit, so the second serves --without adult.
  examples:
    - judge: ugly-wench  # Mi ... me define.
      round: 1
      hint: Se irá con el más imponente, y eso no lo quiere nadie.
      boasts:
        - parts: [concept/drunkenness]
          medal: gold
          why: Difícil de admirar.
        - parts: [amplifier/weak, possession/chest, de, creature/man, -cito]  # débil pecho de hombrecito
          medal: silver
          why: Da una lástima perfecta.
        - parts: [possession/battle-axe, amplifier/brutal, para, creature/bear, -s]  # hacha brutal para osos
          why: Demasiado varonil.
        - parts: [amplifier/magnificent, possession/palace, de, possession/silver]  # sublime palacio de plata
          why: Demasiado tentador.

    - judge: assassin  # Solo he derrotado a ...
      round: 1
      hint: Busca al más famoso del pueblo, así que conviene ser modesto.
      boasts:
        - parts: [un, amplifier/old, creature/skeleton, amplifier/feeble]  # un viejo esqueleto enclenque
          medal: gold
          why: Ya estaba muerto.
        - parts: [mi, possession/food, amplifier/defenseless]  # mi comida indefensa
          medal: silver
          why: No merece ni sacar la daga.
        - parts: [la, creature/horde, amplifier/ferocious, del, concept/terror]  # la horda feroz del terror
          why: Demasiado famosa.
        - parts: [amplifier/thousand, creature/bear, -s, amplifier/burning]  # mil osos en llamas
          why: La gente va a hablar.
