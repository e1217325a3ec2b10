# Why the hero has come, and how it ends.
words:
  quest: find recover retrieve rescue save stop destroy kill slay defeat investigate discover learn bring fetch steal clear end break drive locate uncover explore deliver return put look get root hunt track
patterns:
  hook:
    - '\b(?:hir(?:es?|ed|ing)|ask(?:s|ed|ing)?|recruits?|begs?|employs?|wants?|needs?|sends?|sent|pays?|commissions?|implores?|tasks?|engages?|urges?|pleads with|calls on|offers?|approach(?:es)?|summons?|invites?) (?:{party}|the party|you|them|someone|adventurers|anyone)(?: [^.;]{0,30}?)? to (?P<task>(?!be\b|have\b)[^.;]{8,200})'
    - '(?:{party}|the party|you) (?:is|are|have been|has been|were) (?:hired|asked|sent|paid|engaged|commissioned|tasked|recruited|summoned|called in)(?: by [^.;]{3,50}?)? to (?P<task>[^.;]{8,200})'
    - '\b(?:goal|objective|mission|task|job|aim)\b[^.;]{0,30}?(?: is| will be|:) (?:to )?(?P<task>{quest}\b[^.;]{6,200})'
    - '\b(?:reward|bounty|pay|pays|offers?|offering|promis\w+)\b[^.;]{0,60}? (?:to (?:anyone|whoever|those) (?:who )?(?:can |will )?|if (?:they|you|{party}) (?:can |will )?|to )(?P<task>{quest}s?\b[^.;]{6,200})'
    - '(?:{party}|the party|you) (?:must|needs? to|ha(?:ve|s) (?:come )?to|(?:is|are) here to|sets? out to) (?P<task>{quest}\b[^.;]{6,200})'
    - '\b(?:reward|award|bounty|pay)\w*\b[^.;]{0,70}? for the (?:\w+ )?(?P<task>(?:retriev|recover|captur|rescu)\w+ (?:and \w+ \w+ )?of [^.;]{6,100})'
    - '^(?P<task>(?:find|recover|retrieve|rescue|stop|destroy|kill|slay|steal) (?:the|an?) [^.;]{6,160})'
  task_noun: '^(retriev|recover|captur|rescu)\w+ (?:and \w+ \w+ )?of '
  second_verb: '(?<=\band )(?:bring|return|kill|find|take|deliver|stop|destroy|report)s\b'
  task_tail: ',? (?:and )?(?:offering|offers|promising|for which|in (?:exchange|return)|for (?:a (?:fee|reward)|\d)|(?:she|he|they) (?:will|offers?)|but\b|which\b|unaware|not knowing).*|\s?[—–(].*'
  to_fetch: '\b(?:recover|retrieve|fetch|steal|find|bring (?:back|home)|return|get back|locate|obtain)s? (?P<what>[^.;,]{3,60})'
  reward: '\b(?:reward|pays?|offers?|offering|bounty|fee|promis\w+|award)\b[^.]{0,60}?(?P<amount>\d[\d,]* ?(?:gp|gold(?: pieces)?|sp|silver(?: pieces)?|dollars|pounds)|[$£]\d[\d,]*)'
  ending_if: '^(?:if|should|when|once) (?P<condition>[^,]{6,140}),\s*(?P<rest>.{10,})'
  ending_bad: '\b(?:fail\w*|flee|fled|give up|abandon\w*|do(?:es)? (?:not|nothing)|don.t|never|die|dies|death|too late|walk away|defeat$|bad|worst|(?:is|are) not|ritual (?:is complet|succeed)|ignor\w+|escapes)\b'
  asking: '\b(?:hir|ask|recruit|beg|employ|want|need|sen[dt]|pa(?:y|id)|commission|implor|task|engag|urg|plead|call|offer|approach|summon|invit|promis)'
  judging: '\b(?:punish\w*|justice|fate|what to do with|mercy|spare|trial|forgiv\w+)\b'
  ending_best: '\b(?:good|true|best|happy|success|victory)\b'
  ending_death: '\b(?:die|dies|death|killed|slain)\b'
  ending_label: '^(?:(?:good|bad|normal|true|happy) )?(?:end(?:ing)?|conclusion|outcome) ?(?:\d|[A-Z]\b|[IVX]+\b)?\s*[:：.—–-]\s*'
  if_word: '^(?:if|should|when) '
  otherwise: '^(?:if not|otherwise|either way|thanks|thank you)\b'
  ending_choice: '^(?:{party}|the party|they|you) (?:instead |(?:choose|chooses|decide|decides|agree|agrees) to )?(?P<doing>(?:return|keep|kept|sell|give|hand|destroy|burn|spare|free|release|tell|report|expose|hide|seal|bury|side|accept|refuse|let|turn|deliver|publish|reveal|lie|take|bring|leave)\w* .{3,70})'
justice_words: [arrest, prison, trial, jail]
mercy_words: [spare, release, forgive, mercy]
leave_words: [go home, head home, end the adventure, finish, call it a day]
task_verbs: {retriev: retrieve, recover: recover, captur: capture, rescu: rescue}
