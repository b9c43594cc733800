# A glue card: its word, and the word's class in place of a definition.
extends: braggart/word

elements:
  - {id: word, size: 40, weight: 600}
  - id: definition
    height: 5
    text: "{% for kind in glue.classes if kind.id == card.class %}{{ kind.name }}{% endfor %}"
