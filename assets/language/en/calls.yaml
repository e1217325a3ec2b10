# What a game master outside the engine calls for: its line in the transcript, and why it can't be done.
call_check: "(A check is called for: {skill})"
call_damage: "({amount} damage to {who})"
call_heal: "({amount} healing for {who})"
call_xp: "({xp} XP is awarded)"
call_level: (A level is awarded)
call_initiative: (Initiative is called for)
call_attack: (An attack)
call_round: (A whole round is fought)
call_short_rest: (A short rest)
call_long_rest: (A long rest)
call_harmed: "{Who} {is} struck for {damage} damage."
call_fault_nobody: "\"{what}\" is none of these: {known}."
call_fault_several: "\"{what}\" fits more than one. Name one by id: {known}."
call_fault_decide: "A choice is open. Play its number as a line first: {options}"
call_fault_skill: "These rules have no skill \"{what}\". They have: {known}."
call_fault_no_dc: These rules have no DCs. Give a difficulty.
call_fault_dead: "It is too late for {who}."
call_fault_amount: "\"{what}\" is no amount. Give a number, or a sum of up to {most} dice such as 2d6+1."
call_fault_no_levels: These rules have no experience points or levels. Skills improve when the adventure ends.
call_fault_top_level: The hero is at the highest level.
call_fault_fighting: A fight is under way.
call_fault_no_foes: There is no foe in sight.
call_fault_no_fight: No fight is under way.
call_fault_weapon: "The hero has no weapon called \"{what}\", but has: {known}."
