# The classes of glue, each with a few examples.
elements:
  - gap: 0.5
    stack:
      - for: kind in glue.classes
        gap: 2
        items: start
        size: 10
        min_size: 6
        row:
          - {text: "{{ kind.name }}", weight: 700, width: 25}
          - {text: "{{ kind.examples | join('\u2002 ') }}", italic: true, grow: 1}
