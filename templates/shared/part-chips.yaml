# A row of `stats`, each under its label. A zero is faint, so that the others stand out.
elements:
  - gap: 1
    wrap: true
    justify: center
    items: end
    align: center
    min_size: 4.5
    row:
      - for: stat in stats
        fill: "{{ 'white' if stat.is_zero else roles.tint }}"
        radius: 1.6
        padding: [1.1, 1.8, 0.7]
        items: center
        stack:
          - {text: "{{ stat.label }}", size: 5.5, weight: semibold, case: upper, spacing: 0.04, colour: "{{ roles.deep }}"}
          - {text: "{{ stat.value }}", size: "{{ stat.size }}", weight: 800, leading: "{{ 15 / stat.size if stat.label else 1.15 }}", colour: "{{ '#80868f' if stat.is_zero else 'ink' }}"}
