# The kinds of Spanish word that count as glue, under the class ids of ../glue-classes.yaml. Model-translated.
# `name` and `examples` are printed; `words` is the whole list, where un(a) stands for both un and una.

article:
  name: Artículo
  examples: [el, la, los, las, un, una]
  words: [el, la, lo, los, las, un(a), unos, unas]

# Possessives, demonstratives and indefinites count here, as they do in English.
pronoun:
  name: Pronombre
  examples: [mi, tu, su, me, que]
  words: [yo, me, mí, conmigo, tú, vos, te, ti, contigo, usted(es), él, ella(s), ello(s), lo(s), la(s), le(s), se, sí,
    consigo, nosotros, nosotras, nos, vosotros, vosotras, os, mi(s), tu(s), su(s), mío(s), mía(s), tuyo(s), tuya(s),
    suyo(s), suya(s), nuestro(s), nuestra(s), vuestro(s), vuestra(s), este, esta(s), esto(s), ese, esa(s), eso(s),
    aquel, aquella(s), aquello(s), que, qué, quien(es), quién(es), cual(es), cuál(es), cuyo(s), cuya(s), cuanto(s),
    cuanta(s), cuánto(s), cuánta(s), algo, alguien, algún, alguno(s), alguna(s), nada, nadie, ningún, ninguno, ninguna,
    uno(s), una(s), otro(s), otra(s), todo(s), toda(s), mucho(s), mucha(s), poco(s), poca(s), tanto(s), tanta(s),
    varios, varias, bastante(s), demasiado(s), demasiada(s), ambos, ambas, sendos, sendas, cada, cada uno, cada una,
    cada cual, cualquier(a), cualesquiera, quienquiera, quienesquiera, demás, mismo(s), misma(s), tal(es)]

# The contractions al and del count here.
preposition:
  name: Preposición
  examples: [a, de, en, con, sin, por, para]
  words: [a(l), ante, bajo, cabe, con, contra, de(l), desde, durante, en, entre, hacia, hasta, mediante, para, por,
    según, sin, so, sobre, tras, versus, vía, excepto, salvo, a base de(l), a cambio de(l), a causa de(l),
    a falta de(l), a favor de(l), a fuerza de(l), a lo largo de(l), a partir de(l), a pesar de(l), a prueba de(l),
    a través de(l), acerca de(l), además de(l), al lado de(l), alrededor de(l), antes de(l), cerca de(l),
    debajo de(l), debido a(l), delante de(l), dentro de(l), después de(l), detrás de(l), en contra de(l),
    en lugar de(l), en medio de(l), en nombre de(l), en torno a(l), en vez de(l), encima de(l), enfrente de(l),
    frente a(l), fuera de(l), gracias a(l), junto a(l), junto con, lejos de(l), más allá de(l), pese a(l),
    por culpa de(l), por medio de(l), respecto a(l)]

conjunction:
  name: Conjunción
  examples: ["y", o, ni, pero, ","]
  words: [",", "y", e, ni, o, u, o bien, pero, mas, sino, sino que, aunque, que, porque, pues, como, como si, si,
    si bien, cuando, donde, mientras, mientras que, conque, luego, así que, ya que, puesto que, dado que, para que,
    a fin de que, a menos que, a no ser que, salvo que, con tal de que, siempre que, sin que, antes de que,
    después de que, desde que, hasta que, en cuanto, de modo que, de manera que, a pesar de que, aun cuando,
    por más que, así como]

# An affix changes a word's form: its number, gender, size or part of speech, or its negation. One with a meaning of
# its own (mega-, super-, anti-, -cida) is not glue.
affix:
  name: Afijo
  examples: ["-(e)s", "-a", "-ito", "-azo", "-oso", "-mente", des-]
  words: ["-(e)s", "-ces", "-a(s)", "-o(s)", "-esa(s)", "-isa(s)", "-ina(s)", "-triz",
    "-(c)ito(s)", "-(c)ita(s)", "-ecito(s)", "-ecita(s)", "-(c)illo(s)", "-(c)illa(s)", "-ico(s)", "-ica(s)", "-ín",
    "-(z)uelo(s)", "-(z)uela(s)", "-ete(s)", "-eta(s)", "-ón", "-ones", "-ona(s)", "-azo(s)", "-aza(s)", "-ote(s)",
    "-ota(s)", "-ucho(s)", "-ucha(s)", "-ísimo(s)", "-ísima(s)", "-mente",
    "-oso(s)", "-osa(s)", "-udo(s)", "-uda(s)", "-ero(s)", "-era(s)", "-esco(s)", "-esca(s)", "-ino(s)", "-uno(s)",
    "-una(s)", "-ano(s)", "-ana(s)", "-eño(s)", "-eña(s)", "-ense(s)", "-és", "-ivo(s)", "-iva(s)", "-ario(s)",
    "-aria(s)", "-izo(s)", "-iza(s)", "-(i)ento(s)", "-(i)enta(s)", "-al(es)", "-il(es)", "-able(s)", "-ible(s)",
    "-ante(s)", "-(i)ente(s)", "-(d)or(es)", "-(d)ora(s)", "-ador(es)", "-adora(s)", "-ista(s)",
    "-(i)dad", "-edad", "-ez(a)", "-ura", "-itud", "-ía", "-ería", "-ismo", "-aje", "-(a)ción", "-sión", "-(a)miento",
    "-imiento", "-ancia", "-encia", "-anza",
    "-ar", "-er", "-ir", "-ear", "-ecer", "-izar", "-ificar", "-ando", "-iendo", "-ado(s)", "-ada(s)", "-ido(s)",
    "-ida(s)", a-, de-, des-, dis-, em-, en-, i-, im-, in-, ir-]
