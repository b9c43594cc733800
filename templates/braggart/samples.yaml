# For the rulebook: a judge, and the backs of the word decks.
elements:
  - gap: 2
    row:
      - {card: "judge/{{ glue.example.judge.id if glue.example else '' }}", width: 43}
      - grow: 1
        columns: 2
        gap: 1.5
        grid:
          - {for: words in glue.words, if: words.total, card: "{{ words.id }}", side: back}
