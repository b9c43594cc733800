# A card's notes and stats, for layouts that are mostly something else.
elements:
  - gap: 1
    min_size: 5
    size: 8
    align: center
    stack:
      - {for: note in roles.notes, text: "{% if note.label %}**{{ note.label }}:** {% endif %}{{ note.value }}"}
      - {if: roles.stats, use: part-chips, let: {stats: "{{ roles.stats }}"}}
      - for: group in roles.groups
        stack:
          - {text: "{{ group.label }}", weight: bold}
          - {use: part-chips, let: {stats: "{{ group.stats }}"}}
