# For the rulebook: the example round, laid out with the real cards.
extends: braggart/styles

elements:
  - gap: 2.4
    stack:
      - for: boast in glue.example.boasts
        gap: 0.8
        stack:
          - gap: 0.6
            wrap: true
            row:
              - for: part in boast.parts
                stack:
                  - {if: part.deck, card: "{{ part.deck }}/{{ part.id }}", width: 22.5}
                  - {if: not part.deck, text: "{{ part.word }}", size: 10, italic: true, lines: 1, padding: [1.2, 0.8], stroke: pewter, stroke_width: 0.2, dash: [0.8, 0.5], radius: 1}
          - size: 9
            text: >-
              {% if boast.medal %}{{ ':' ~ boast.medal ~ ':' }} **{{ boast.medal_name }}, {{ boast.points | plural("# point", "# points") }}.**{% else %}**No medal.**{% endif %}
              {{ boast.why }}
