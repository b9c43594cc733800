# The example rounds in German: model-translated. The second serves the family edition (--without adult).
# In `parts`, deck/id is a word card and anything else is glue.

# Mein Markenzeichen: ...
- judge: ugly-wench
  round: 1
  hint: Sie nimmt den Eindrucksvollsten von euch mit, und das will keiner.
  boasts:
    - parts: [concept/drunkenness]
      medal: gold
      why: Schwer zu bewundern.
    - parts: [eine, amplifier/weak, -e, un-, creature/man, -lich, -e, possession/chest]
      medal: silver
      why: Erfreulich kläglich. Aus „Mann“ wird hier „unmännliche“.
    - parts: [die, amplifier/brutal, -e, possession/battle-axe, des, creature/bear, -en, concept/slaying, -s]
      why: Viel zu männlich.
    - parts: [ein, amplifier/magnificent, -er, possession/silver, possession/palace]
      why: Viel zu verlockend.

# Ich habe bloß ... besiegt.
- judge: assassin
  round: 1
  hint: Er sucht den bekanntesten Namen der Stadt, also seid bescheiden.
  boasts:
    - parts: [ein, amplifier/puny, -es, amplifier/old, -es, creature/skeleton]
      medal: gold
      why: Das war ja schon tot.
    - parts: [mein, amplifier/defenseless, -es, possession/food]
      medal: silver
      why: Kaum einen Dolch wert.
    - parts: [den, amplifier/burning, -en, creature/giant, -n, der, concept/agony]
      why: Viel zu berühmt.
    - parts: [amplifier/numerous, -e, amplifier/diabolical, -e, creature/bear, -en]
      why: Das spricht sich herum.
