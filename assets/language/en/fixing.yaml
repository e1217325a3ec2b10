# /fix, with which the player mends a bad import in mid-game.
fix_verbs:
  exit: [exit, way, door, 出口]
  remove: [remove, dismiss, 移除, 删除]
  restore: [restore, 恢复]
aside_fix_help: |-
  /fix mends what an import got wrong, in this game only. It takes no turn, and shows nothing that you haven't read.
  /fix exit PLACE opens a way from here to a place that you have seen or read of.
  /fix exit, with no name, opens a way on to the next place in the book, if you are stuck.
  /fix remove NAME dismisses a thing, a person, a creature or an exit that shouldn't be here.
  /fix restore NAME brings back what you dismissed.
aside_fix_exit: "Mended: there is now a way between here and {place}."
aside_fix_no_place: "You haven't seen or read of a place called {what}. /fix exit, with no name, opens a way onward."
aside_fix_no_onward: There is no place left that you have no way to.
aside_fix_which: "That could be {names}. Give its whole name."
aside_fix_not_here: "There is no {what} in sight to dismiss."
aside_fix_walled: "Mended: the way to {place} is gone. /fix exit {place} opens it again."
aside_fix_removed: "Dismissed: {what}. If the story turns out to need that, type /fix restore {what}."
aside_fix_not_removed: "You have dismissed nothing called {what}."
aside_fix_restored: "Put back: {what}."
