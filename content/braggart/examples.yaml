# Example rounds. The rulebook prints the first whose cards are all in the kit, so the second serves the family
# edition (--without adult). In `parts`, deck/id is a word card and anything else is glue.

- judge: ugly-wench
  round: 1
  hint: She leaves with the most impressive of you, and nobody wants that.
  boasts:
    - parts: [concept/drunkenness]
      medal: gold
      why: Hard to admire.
    - parts: [amplifier/weak, un-, creature/man, -ly, possession/chest]
      medal: silver
      why: Pleasingly feeble.
    - parts: [amplifier/brutal, possession/battle-axe, of, creature/bear, concept/slaying]
      why: Far too manly.
    - parts: [amplifier/magnificent, possession/silver, possession/palace]
      why: Far too attractive.

- judge: assassin
  round: 1
  hint: He is after the best-known name in town, so be modest.
  boasts:
    - parts: [a, amplifier/puny, amplifier/old, creature/skeleton]
      medal: gold
      why: It was dead already.
    - parts: [my, amplifier/defenseless, possession/food]
      medal: silver
      why: Hardly worth a dagger.
    - parts: [the, amplifier/burning, creature/giant, of, concept/agony]
      why: Far too famous.
    - parts: [amplifier/numerous, amplifier/diabolical, creature/bear, -s]
      why: People will talk.
