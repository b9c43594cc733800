# The kinds of word that count as glue in German: model-translated, with model-written lists.
# `name` and `examples` are printed for the players; `words` is the whole list. Brackets mark optional letters.

article:
  name: Artikel
  examples: [der, die, das, des, ein, einen]
  words: [der, die, das, des, dem, den, ein, eine, einer, eines, einem, einen, kein, keine, keiner, keines, keinem,
    keinen]

pronoun:
  name: Pronomen
  examples: [mein, dein, du, alle]
  words: [ich, mich, mir, du, dich, dir, er, ihn, ihm, sie, ihnen, es, wir, uns, euch, sich, einander, selbst, selber,
    mein(e), meiner, meines, meinem, meinen, meins, dein(e), deiner, deines, deinem, deinen, deins,
    sein(e), seiner, seines, seinem, seinen, seins, ihr(e), ihrer, ihres, ihrem, ihren,
    unser(e), unserer, unseres, unserem, unseren, unsre, unsrer, unsres, unsrem, unsren,
    euer, eu(e)re, eu(e)rer, eu(e)res, eu(e)rem, eu(e)ren,
    dies(e), dieser, dieses, diesem, diesen, jene, jener, jenes, jenem, jenen,
    der, die, das, dem, den, dessen, deren, derer, denen,
    derselbe, dieselbe(n), dasselbe, desselben, demselben, denselben, derselben,
    derjenige, diejenige(n), dasjenige, desjenigen, demjenigen, denjenigen, derjenigen,
    solch(e), solcher, solches, solchem, solchen, welch(e), welcher, welches, welchem, welchen,
    wer, wen, wem, wessen, was, man, jemand(en), jemandem, jemandes, niemand(en), niemandem, niemandes,
    jedermann(s), etwas, nichts, eins, keins, all(e), aller, alles, allem, allen,
    jede, jeder, jedes, jedem, jeden, jegliche, jeglicher, jegliches, jeglichem, jeglichen,
    jedwede, jedweder, jedwedes, jedwedem, jedweden, manch(e), mancher, manches, manchem, manchen,
    einige, einiger, einiges, einigem, einigen, etliche, etlicher, etliches, etlichem, etlichen,
    sämtliche, sämtlicher, sämtliches, sämtlichem, sämtlichen, mehrere, mehrerer, mehreren,
    beide, beider, beides, beidem, beiden, andere, anderer, anderes, anderem, anderen,
    viel(e), vieler, vieles, vielem, vielen, wenig(e), weniger, weniges, wenigem, wenigen,
    irgendein(e), irgendeiner, irgendeines, irgendeinem, irgendeinen,
    irgendwelche, irgendwelcher, irgendwelches, irgendwelchem, irgendwelchen,
    irgendwer, irgendwen, irgendwem, irgend(et)was, irgendjemand, unsereins, unsereiner,
    meinesgleichen, deinesgleichen, seinesgleichen, ihresgleichen, unseresgleichen, euresgleichen]

preposition:
  name: Präposition
  examples: [von, mit, für, aus, im]
  words: [ab, abseits, abzüglich, an, angesichts, anhand, anlässlich, anstatt, anstelle, auf, aufgrund, aus,
    ausgenommen, außer, außerhalb, bar, bei, beiderseits, betreffs, bezüglich, binnen, bis, dank, diesseits, durch,
    einschließlich, entgegen, entlang, fern, fernab, für, gegen, gegenüber, gemäß, gen, halber, hinsichtlich, hinter,
    in, infolge, inklusive, inmitten, innerhalb, je, jenseits, kontra, kraft, längs, laut, mangels, minus, mit,
    mithilfe, mitsamt, mittels, nach, nächst, nahe, namens, neben, nebst, ob, oberhalb, ohne, per, plus, pro, samt,
    seit, seitens, statt, trotz, über, um, ungeachtet, unter, unterhalb, unweit, vermöge, versus, via, voll, voller,
    von, vor, während, wegen, wider, willen, zeit, zu, zufolge, zugunsten, zulasten, zuliebe, zuwider, zuzüglich,
    zwecks, zwischen,
    # Fused with an article.
    am, ans, aufs, beim, durchs, fürs, hinterm, hintern, hinters, im, ins, überm, übern, übers, ums, unterm, untern,
    unters, vom, vorm, vors, zum, zur]

conjunction:
  name: Konjunktion
  examples: [und, oder, wie, ","]
  words: [",", aber, als, als auch, als ob, als wenn, anstatt, auch wenn, außer, bevor, beziehungsweise, bis, da, damit,
    dass, denn, desto, doch, ehe, entweder, falls, indem, indes(sen), insofern, je, jedoch, nachdem, noch, ob, obgleich,
    obschon, obwohl, obzwar, oder, ohne dass, seit(dem), sobald, sodass, sofern, solange, sondern, sooft, soviel,
    soweit, sowie, sowohl, statt, um, umso, und, während, weder, weil, wenn, wenngleich, wie, wiewohl, wo, wobei,
    wohingegen, zumal]

# An affix may change a word's form but not add a meaning of its own: "Mega-" is an amplifier.
affix:
  name: Affix
  examples: ["-e", "-er", "-es", "-en", "-s", "-ste", "-lich", un-]
  words: [
    # Case, number, and the joints of compounds.
    "-e", "-em", "-en", "-er", "-es", "-n", "-s", "-ns", "-ens", "-ern", "-nen", "-se", "-ses", "-sen", "-'",
    # Comparison.
    "-ere", "-erem", "-eren", "-erer", "-eres", "-(e)st", "-(e)ste", "-(e)stem", "-(e)sten", "-(e)ster", "-(e)stes",
    # Verbs and participles.
    "-(e)t", "-(e)te", "-(e)ten", "-(e)nd", "-eln", "-ieren", "-iert", "-isieren", "-isiert", "-igen",
    # Nouns.
    "-in", "-innen", "-chen", "-lein", "-heit", "-keit", "-igkeit", "-ung", "-schaft", "-tum", "-nis", "-ei", "-erei",
    "-ling", "-ler", "-ner", "-ismus", "-ist", "-ität", "-ion", "-ation", "-ik",
    # Adjectives and adverbs.
    "-ig", "-lich", "-isch", "-haft", "-bar", "-sam", "-los", "-voll", "-artig", "-mäßig", "-esk", "-weise", "-wärts",
    be-, ent-, er-, ge-, un-, ver-, zer-, nicht-]
