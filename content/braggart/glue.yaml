# Glue: the small words that lie face up for anyone to use. Each `class` is one of those in glue-classes.yaml.

- id: and
  word: and
  class: conjunction

- id: the
  word: the
  class: article

- id: a
  word: a(n)
  class: article

- id: of
  word: of
  class: preposition

- id: s
  word: "-s"
  class: affix

- id: by
  word: by
  class: preposition

- id: with
  word: with
  class: preposition

- id: for
  word: for
  class: preposition

- id: my
  word: my
  class: pronoun
