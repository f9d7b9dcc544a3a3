# How people type commands in Russian. docs/typing.md explains each key.

linking: [за, на, против, в, во, номер, номера, игрок, игрока]
between: [и, с, со, к]
ordinary: [я, мы, ты, он, она, его, ее, не, нет, ну, а, и, но, да, это, этого, эту, тот, того, ту, все, всех,
           кто, кого, может, пока, сам, меня, по, у, от]
ordinals: [й, ый, ой, ий, го, ого, его, му, ому, я, ю, ую, ка, ку]

answers:
  "yes": [да]
  "no": [нет]
alone:
  "yes": [за, вешать, вешаем, виновен, виновна]
  "no": [против, невиновен, невиновна]
with_target:
  vote: [го]

other_bots: [погода, цитата, анекдот, баш, вики, гугл, курс, пинг, кубик, ролл, карма, топик, тост, пиво, бот,
             кик, оп, войс, год, дата, шар, викторина, старты, новости, гороскоп]

slang:
  - roles: [commissar, sheriff, cop, kattani, level]
    words: [ком, комиссар, комисар, коммисар, коммиссар, комиссарша, комми]
  - roles: [sheriff, cop, commissar, kattani, holmes, zheglov, level]
    words: [шер, шериф, шерифка, коп, мент, детектив, сыщик, следак]
  - roles: [vigilante]
    words: [шер, виг]
  - roles: [doctor]
    words: [док, врач, докторша, медик, лекарь, хилер, ангел]
  - roles: [citizen]
    words: [мир, мирный, мирная, мирняк, мирик, мирнюк, мж, житель, жительница, мирный житель,
            мирная жительница, гражданин, гражданка, горожанин, горожанка, селянин, селянка]
  - roles: [mafia]
    words: [маф, мафия, мафиози, мафиозо, мафиозник, волк]
  - roles: [maniac]
    words: [ман, маня, маньячка, маньячина]
  - roles: [mistress, prostitute, escort]
    words: [путана, проститутка, люба, любовник]
  - roles: [bodyguard, glove]
    words: [телак, телох, охранник]
  - roles: [godfather]
    words: [дон, крестный, босс]
  - roles: [kattani, inspector]
    words: [катани, каттани, кат]
  - roles: [holmes]
    words: [холмс, шерлок]
  - roles: [zheglov]
    words: [жеглов]
  - roles: [watson]
    words: [ватсон]
  - roles: [sharapov]
    words: [шарапов]
  - roles: [mayor]
    words: [мер]
  - roles: [oracle]
    words: [оракл]
  - roles: [journalist]
    words: [жур, журик, журналистка]
  - roles: [sergeant]
    words: [серж]
  - roles: [reviver]
    words: [реаниматор]
  - roles: [hard_hat]
    words: [каска]

dictionary: ru
declensions:
  - "- -а -у -ом -ем -е"
  - "-а -ы -и -е -у -ой -ей"
  - "-я -и -е -ю -ей"
  - "-ь -я -ю -ем -е -и -ью"
  - "-й -я -ю -ем -е"
  - "-ий -его -ему -им -ого -ому -ии"
  - "-ый -ого -ому -ым -ом"
  - "-ой -ого -ому -ым -им -ом"
  - "-ая -ой -ей -ую"
  - "-яя -ей -юю"
  - "-ок -ка -ку -ком -ке"
  - "-ец -ца -цу -цом -цем -це"
vowels: [а, е, и, о, у, ы, э, ю, я]
pet_endings: [-ка, -ька, -ик, -чик, -ек, -ок, -ян, -он, -ыч, -ич, -ечка, -очка, -енька, -онька, -уша, -юша,
              -уха, -юха, -уля, -юля, -уня, -юня, -уся, -ишка, -ушка, -юшка, -яра]

latin:
  а: [a]
  б: [b]
  в: [v, w]
  г: [g, gh]
  д: [d]
  е: [e, ye, je, ie, yo, jo, io]
  ж: [zh, j, g]
  з: [z]
  и: [i, y, ee]
  й: [y, i, j]
  к: [k, c, ck, q]
  л: [l]
  м: [m]
  н: [n]
  о: [o]
  п: [p]
  р: [r]
  с: [s]
  т: [t, th]
  у: [u, oo, ou]
  ф: [f, ph]
  х: [h, kh, x]
  ц: [c, ts, tz, z]
  ч: [ch, tch, "4"]
  ш: [sh, sch]
  щ: [sch, shch, sh]
  ъ: ["", "'", "`"]
  ы: [y, i]
  ь: ["", "'", "`", y, i, j]
  э: [e, a]
  ю: [yu, ju, iu, u]
  я: [ya, ja, ia]
  ай: [i, y]
  ей: [a, ey]
  эй: [a, ay]
  ий: [y, i]
  ия: [ia]
  йя: [ya, ia]
  ый: [y]
  ек: [ack]
  дж: [j, g]
  кв: [qu]
  кс: [x]
  же: [zho]
  че: [cho]
  ше: [sho]
  ью: [u, ew]
latin_by_ear:
  а: [u, o, er]
  в: [u, wh]
  г: [h]
  е: [a, ae, oe, ea, u, i]
  ж: [dg]
  з: [s, th]
  и: [e, ea, ie, ey, j]
  й: [""]
  к: [ch]
  о: [a, aw, au, ow, oa]
  с: [c, ce, th]
  у: [w, o, ue, ew]
  х: [ch]
  ш: [ch]
  ю: [ew, oo]
  я: [a]
  ай: [igh, ie]
  ау: [ow, ou]
  ей: [ay, ai]
  оу: [o, ow, oa]
  ер: [re]
  ел: [le]
silent_last: [e, h]
