# The ways between places.
words:
  way: >-
    door doorway tunnel stair stairway staircase stairwell steps passage passageway corridor hallway path trail track road lane
    ladder arch archway gate bridge hatch trapdoor hole opening chute shaft ramp slope crack fissure catwalk turnstile gantry conduit crawlway crawl culvert towpath gangplank crawlspace
    portal exit lift elevator causeway walkway gap portcullis chimney route way ferry
  direction: north south east west northeast northwest southeast southwest up down left right upstairs downstairs
patterns:
  way_noun: '\b(?P<noun>{way})(?:e?s)?\b'
  direction: '\b{direction}\b'
  going: >-
    \b(?:lead|led|open|connect|descend|ascend|climb|continue|run|go(?:es)?|exit|drop|rise|wind|slope|emerge|return|give|head|join|link|empt(?:y|ie)|flow|make (?:their|your) way|proceed|travel|walk|follow|cross|reach|access|adjoin|come|end|take|bring|usher|teleport|transport|fall|slide|crawl|hang|swim|wade|sail|row)(?:s|ed|ing)?\b|\b(?:beyond|through|at the (?:top|bottom|end))\b
  towards: '(?:\b(?:to|into|onto|gives on|towards?|from|(?:connects?|links?|joins?|connecting)(?: \w+){0,3} (?:with|and)|reach(?:es)?|adjoins?|(?:beyond(?: it| them)?|at the (?:top|bottom|end)|on the (?:far|other) side|(?:through|past|behind|across) the \w+) (?:is|lies)|{direction} for|(?:ends?|bottoms? out|lets? out|emerges?|emerging|comes? out|ending|opens?|arrives?) (?:at|in|on|behind)|{direction})|→|->|⇒)[\s:]*(?:the (?:[\w-]+[’'']s )?)?(?:[\w-]+ (?:end|side|edge|top|foot|bottom|back) of (?:the )?)?[“"(]?$'
  in_brackets: '[(\[]\s*(?:see |to )?$'
  also: '^\)?\s*(?:,|and|or|&|/|, and|, or)\s*(?:the )?$'
  exits_lead: '^(?:exits?|leads? to|connect\w+)\b ?:'
  arrow: '(?:→|->|⇒)\s*$'
  sent_on: '\b(?:continue|go on|proceed|turn) (?:with|to|at) $'
  after_number: '^ (?:and|or|via|by|through|if|but|is|which|where|when|to|from|on|at|in|with)\b'
  belonging: '^[’'']s?\s'
  way_from: '\b(?:{way}s?|reached|entered|accessed|accessible|descends?|leads?|comes? (?:up|down|in))(?: \w+){0,2} from (?:the )?$'
  way_after: '^\)?(?: (?:is|lies|can be|are))(?: only)? (?:reached|entered|accessed|next door|opposite|(?:off )?(?:to|on) the {direction}|at the (?:far )?end|(?:just )?(?:beyond|through|behind|down|up|across|at the (?:end|top|bottom|foot) of) (?:the|a|this|that) (?:[\w-]+ ){0,2}{way})|^,? (?:just|right|directly) (?:up|down|across|off|beyond|outside|behind|next)\b'
  cross_reference: '\b(?:see|in|of|as|like|at) (?:the )?$'
  no_secret: '\bno (?:secret|hidden)|\bobvious\b|\bplainly visible\b'
  not_a_way: '\b(?:key|keys|noise|sounds?|voices?|smell|light|smoke|flees?|retreats?|runs? for|reinforcements?|alarm|alerts?|refers?|belongs?|identical|similar|heard|audible|visible|seen|stolen|taken|brought|came|carried|dragged|guards? from|skip|according|ask(?:s|ed)?|directions)\b(?![^.;]*\b{way}s?\b)'
  key_reference: '(?P<mark>\b(?:areas?|rooms?|locations?|caves?|chambers?|no\.) ?|#)?(?<![\w.+−/$£])(?P<key>[a-z]{0,2}\d{1,3}[a-z]?)\b(?![’''′"%/×]|[.,]\d|-\w| ?(?:feet|foot|ft|gp|sp|cp|gold|miles?|yards?|met|minutes?|hours?|days?|rounds?|turns?|hp|points?|damage|years?|in \d|inch|lb|pounds?|or more|steps))'
  letter_reference: '(?P<mark>\b(?:areas?|rooms?|locations?) )(?P<key>(?-i:[A-Z]))\b'
  way_to_words: '\b(?:leads?|leading|opens?|descends?|(?:your|their) way|heads?|pass(?:es)? through)\s(?:{direction}\s|off\s|back\s)*(?:to|into|onto)\s(?P<goal>[^.,;\n]{1,60})'
  secret_way: '\b(?:secret|hidden|concealed|disguised|illusory|false)\b(?: [\w-]+){0,2} (?P<noun>{way}|panel|wall|entrance)s?\b|\b(?:conceals?|hides?|hiding|concealing|reveals?|revealing|(?:behind|beneath|under) (?:[\w’''-]+ ){1,4}(?:is|lies)) (?:an?|the) (?:[\w-]+,? ){0,2}(?:{way})\b|\b{way}s?\b[^.;]{0,20}\b(?:hidden|concealed|secret)\b'
  way_up: '\b(?:stair\w*|ladder|steps)\b[^.]{0,30}\b(?:up|upward|ascend|rise|climb)'
  way_down: '\b(?:stair\w*|ladder|steps|trapdoor|hole|passages?)\b[^.]{0,30}\b(?:down|below|descend)'
  level_up: '\b(?:upper|upstairs|attic|loft|roof|belfry|top (?:floor|of))'
  level_down: '\b(?:cellar|basement|crypt|undercroft|dungeon|catacomb|lower level|underground)'
vague_places: room hall chamber area door passage corridor tunnel stairs great main small large old dark
directions: {up: [up, upstairs, stairs, staircase], down: [down, downstairs, below, basement]}
opposites: {north: south, south: north, east: west, west: east, up: down, down: up, northeast: southwest, southwest: northeast,
            northwest: southeast, southeast: northwest, upstairs: downstairs, downstairs: upstairs}
