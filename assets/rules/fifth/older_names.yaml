# Names that older modules use, and the bestiary entry that stands for each.
acolyte: priest acolyte
androsphinx: sphinx of valor
azer: azer sentinel
bugbear: bugbear warrior
centaur: centaur trooper
cult fanatic: cultist fanatic
deep gnome: scout
diseased giant rat: giant rat
drow: priest acolyte
duergar: spy
flying sword: animated flying sword
giant poisonous snake: giant venomous snake
giant sea horse: giant seahorse
gnoll: gnoll warrior
goblin: goblin warrior
gynosphinx: sphinx of lore
half-red dragon veteran: half-dragon
hobgoblin: hobgoblin warrior
kobold: kobold warrior
lizardfolk: scout
merfolk: merfolk skirmisher
minotaur: minotaur of baphomet
orc: tough
poisonous snake: venomous snake
quipper: piranha
rug of smothering: animated rug of smothering
sahuagin: sahuagin warrior
sea horse: seahorse
shrieker: shrieker fungus
soldier: warrior infantry
svirfneblin: scout
swarm of beetles: swarm of insects
swarm of centipedes: swarm of insects
swarm of poisonous snakes: swarm of venomous snakes
swarm of quippers: swarm of piranhas
swarm of spiders: swarm of insects
swarm of wasps: swarm of insects
thug: tough
tribal warrior: warrior infantry
veteran: warrior veteran
