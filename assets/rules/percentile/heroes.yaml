# Finished sheets. Hit points, pools and attacks are worked out from them.
heroes:
  - name: Frances Ashby
    role: a newspaper reporter
    about: You have covered inquests for nine years, and you know how a story sounds when it has been agreed beforehand.
    age: 33
    luck: 60
    scores: {strength: 50, constitution: 60, size: 50, dexterity: 60, appearance: 60, intelligence: 75, power: 65, education: 70}
    skills: {spot_hidden: 65, psychology: 60, persuade: 60, fast_talk: 55, library_use: 65, listen: 55, stealth: 45,
             dodge: 40, fighting: 45, first_aid: 40, locksmith: 30, accounting: 35, history: 40, climb: 40}
    gear:
      - {item: electric_torch}
      - {item: notebook, text: "Half full, in a shorthand that nobody else can read."}
      - {item: umbrella}
  - name: Owen Tregarth
    role: a retired police sergeant
    about: Twenty-two years on the docks left you a bad knee, a small pension and the habit of trying doors.
    age: 48
    luck: 55
    scores: {strength: 70, constitution: 65, size: 70, dexterity: 50, appearance: 45, intelligence: 60, power: 60, education: 55}
    skills: {spot_hidden: 60, psychology: 50, intimidate: 65, persuade: 40, listen: 50, law: 50, track: 45, stealth: 35,
             dodge: 40, fighting: 65, first_aid: 50, locksmith: 45, library_use: 35, climb: 35, swim: 45}
    gear:
      - {item: lantern, name: police lantern, aliases: [torch, lamp], text: "You never got round to handing it in."}
      - {item: walking_stick, text: "Blackthorn. It is for the knee, mostly."}
      - {item: hip_flask}
  - name: Leela Nair
    role: a hospital chemist
    about: You spend your days proving what is really in the bottle, and you have stopped trusting labels.
    age: 29
    luck: 65
    scores: {strength: 45, constitution: 55, size: 45, dexterity: 70, appearance: 60, intelligence: 80, power: 70, education: 80}
    skills: {science: 70, medicine: 55, first_aid: 65, spot_hidden: 60, library_use: 60, charm: 55, persuade: 45,
             psychology: 45, listen: 45, stealth: 50, dodge: 50, fighting: 40, accounting: 45, sleight_of_hand: 40}
    gear:
      - {item: electric_torch, text: "A pen torch, made for looking down throats."}
      - {item: pocket_knife, text: "Two blades, both clean."}
      - {item: field_dressing}
  - name: Jack Marlin
    role: a private detective
    about: You find people who would rather stay lost, and you have only twice been sorry that you did.
    age: 37
    luck: 50
    scores: {strength: 60, constitution: 65, size: 60, dexterity: 70, appearance: 50, intelligence: 70, power: 60, education: 60}
    skills: {spot_hidden: 65, firearms: 60, psychology: 55, fast_talk: 55, stealth: 50, listen: 50, fighting: 50,
             dodge: 45, locksmith: 45, library_use: 45, intimidate: 40, law: 30, first_aid: 40}
    gear:
      - {item: electric_torch}
      - {item: revolver, text: "You clean it more often than you fire it."}
      - {item: lock_picks}
      - {item: hip_flask}
sidekicks:
  - name: Edith Pargeter
    role: a district nurse
    about: She drove an ambulance in the war, and nothing since has struck her as an emergency.
    age: 36
    luck: 60
    scores: {strength: 55, constitution: 70, size: 55, dexterity: 60, appearance: 50, intelligence: 65, power: 70, education: 65}
    skills: {first_aid: 75, medicine: 50, psychology: 55, listen: 55, spot_hidden: 50, persuade: 45, drive_auto: 50,
             dodge: 45, fighting: 45, stealth: 40, psychoanalysis: 30}
    gear: [{item: electric_torch}, {item: umbrella}, {item: field_dressing}]
  - name: Sam Okafor
    role: a dock worker
    about: He boxed for money until his mother found out, and he still walks on the outside of the pavement.
    age: 28
    luck: 55
    scores: {strength: 80, constitution: 75, size: 75, dexterity: 60, appearance: 55, intelligence: 55, power: 55, education: 45}
    skills: {fighting: 70, dodge: 55, intimidate: 55, climb: 55, swim: 50, mechanical_repair: 45, spot_hidden: 45,
             listen: 40, throw: 45, first_aid: 40, stealth: 35}
    gear: [{item: lantern}, {item: crowbar}, {item: rope}]
  - name: Miriam Voss
    role: an antiquarian bookseller
    about: She has read the books that she refuses to sell, and keeps a pistol under the till because of them.
    age: 44
    luck: 65
    scores: {strength: 45, constitution: 60, size: 50, dexterity: 60, appearance: 55, intelligence: 80, power: 75, education: 85}
    skills: {library_use: 75, occult: 60, history: 65, language: 55, appraise: 55, spot_hidden: 55, firearms: 45,
             persuade: 45, listen: 40, dodge: 40, stealth: 40}
    gear: [{item: electric_torch}, {item: automatic_pistol}, {item: magnifying_glass}]
