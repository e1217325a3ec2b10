# Words that a search leaves out of a query.
stop: >-
  a about also am an and any anyone anything are aren as at be been being both but by can could couldn d did didn do does
  doesn doing don done each either else ever for from had hadn has hasn have haven having he her here hers herself him
  himself his how i if in into is isn it its itself just kind kinds let likely ll m me might mine much many must my myself
  of on onto or our ours please re s shall she should shouldn so some someone something such t than that the their theirs
  them themselves then there these they this those to too type types us ve very was wasn we were weren what whatever when
  where whether which while who whom whose why will with would wouldn you your yours yourself
# Forms that the stemmer can't join, each after its plain form.
irregular: >-
  become/became begin/began/begun bite/bitten bleed/bled blow/blew/blown break/broke/broken bring/brought build/built
  burn/burnt buy/bought catch/caught child/children choose/chose/chosen come/came creep/crept deal/dealt die/died/dying/dies
  dig/dug draw/drew/drawn dream/dreamt drink/drank/drunk drive/drove/driven dwarf/dwarves eat/ate/eaten elf/elves
  fall/fell/fallen feed/fed feel/felt fight/fought find/found flee/fled fly/flew/flown/flies foot/feet forget/forgot/forgotten
  forgive/forgave/forgiven freeze/froze/frozen get/got/gotten give/gave/given go/went/gone/goes grow/grew/grown hang/hung
  hear/heard hide/hid/hidden hold/held keep/kept knife/knives know/knew/known lead/led learn/learnt lend/lent
  lie/lied/lying/lies lose/lost make/made man/men mean/meant meet/met mouse/mice pay/paid ride/rode/ridden ring/rang
  run/ran say/said see/saw/seen seek/sought sell/sold send/sent shake/shook/shaken shoot/shot sing/sang/sung sink/sank/sunk
  sit/sat slay/slew/slain sleep/slept speak/spoke/spoken spend/spent stand/stood steal/stole/stolen strike/struck
  swear/swore/sworn swim/swam/swum take/took/taken teach/taught tell/told thief/thieves think/thought throw/threw/thrown
  tooth/teeth understand/understood wake/woke/woken wear/wore/worn wife/wives win/won wolf/wolves woman/women
  write/wrote/written favourite/favorite/fave colour/color armour/armor grey/gray neighbour/neighbor
  mother/mom/mum father/dad photo/pic/pics/picture/pictures
