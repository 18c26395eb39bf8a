# Written by `npm run threats`: how many ready-made heroes each creature is an even match for.
Road Bandit: 0.86
Goblin Trapper: 0.77
Frost Wolf: 0.81
Hill Ogre: 0.85
Barrow Skeleton: 0.67
Bog Ooze: 0.54
Glass Gargoyle: 0.95
Ash Cultist: 0.87
Baboon: 0.36
Badger: 0.35
Bat Swarm: 0.37
Bear, Black: 0.67
Bear, Brown: 1.1
Boar: 0.62
Bovine, Draft Bull: 1.1
Bovine, Milk Cow: 0.73
Camel: 0.93
Chicken: 0.13
Chimpanzee: 0.58
Crocodile, Freshwater: 0.75
Crocodile, Saltwater: 1.1
Deer: 0.51
Dog: 0.38
Dolphin: 0.89
Donkey: 0.61
Elephant, Tamed: 2.1
Elephant, Wild: 2.4
Elk: 0.93
Giraffe: 1.1
Goat: 0.35
Gorilla: 0.93
Hippopotamus: 1.4
Horse: 0.94
Leopard: 0.67
Lion: 0.89
Monkey: 0.28
Ostrich: 0.61
Raccoon: 0.23
Raven Swarm: 0.45
Rat Swarm: 0.36
Rhinoceros: 2
Shark, Great White: 1.5
Shark, Tiger: 1
Snake, Constrictor: 0.51
Snake, Venomous: 0.32
Tiger: 1.1
Wasp Swarm: 0.35
Whale, Orca: 2.3
Whale, Sperm: 5.6
Wolf: 0.48
Wolverine: 0.41
Animated Armor: 0.64
Animated Flytrap: 0.29
Animated Fungus: 0.42
Animated Object, Large: 0.66
Animated Object, Small: 0.28
Animated Object Swarm: 0.43
Animated Tree: 1.8
Animated Weapon: 0.62
Basilisk: 0.83
Centaur: 0.98
Chimera: 2
Cockatrice: 0.42
Death Worm: 4.4
Dragon, Celestial: 18
Dragon, Infernal: 10
Dryad: 0.43
Elemental Assassin: 1
Elemental, Djinni: 2.2
Elemental, Earth: 3.9
Elemental, Efreeti: 2.5
Elemental, Water: 1.7
Flying Carpet: 0.5
Gargoyle: 1
Ghoul: 0.65
Giant: 2.1
Gnoll: 0.57
Goblin: 0.41
Gorgon: 0.77
Gryphon: 1.5
Half Dragon: 1.1
Hippogryph: 1.1
Hobgoblin: 0.67
Hydra: 3.3
Khalkotaur: 2.3
Kobold: 0.28
Manananggal: 0.77
Manticore: 1.5
Minotaur: 1.4
Mummy: 1.2
Naga: 1.1
Nixie: 0.45
Ogre: 0.97
Pegasus: 1.2
Pixie: 0.36
Pixie Swarm: 0.45
Reaper: 1.6
Roc: 5.1
Satyr: 0.69
Shambler: 0.98
Skeleton: 0.49
Slime, Dripping Ooze: 0.45
Slime, Slippery Oil: 0.54
Slime, Sticky Tar: 0.85
Spectre: 0.74
Troll: 1.2
Unicorn: 1.4
Vampire: 1.1
Vampire Mage: 2
Werewolf: 0.78
Zombie: 0.5
Child: 0.33
Youth: 0.38
Adult: 0.66
Bandit: 0.65
Diplomat: 0.42
Hunter: 0.66
Mage: 0.76
Peasant: 0.46
Sage: 0.48
Warrior: 0.97
