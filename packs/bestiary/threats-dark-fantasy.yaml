# Written by `npm run threats`: how many ready-made heroes each creature is an even match for.
Plague Rat: 0.44
Highway Robber: 0.58
Grey Wolf: 0.72
Hobgoblin Archer: 0.53
Barrow Skeleton: 0.62
Crypt Ghoul: 0.97
Oathbroken Knight: 1.3
Eastland Drake: 1.2
Baboon: 0.57
Badger: 0.43
Bat Swarm: 0.56
Bear, Black: 0.64
Bear, Brown: 0.73
Boar: 0.58
Bovine, Draft Bull: 0.64
Bovine, Milk Cow: 0.56
Camel: 0.51
Chicken: 0.3
Chimpanzee: 0.64
Crocodile, Freshwater: 0.56
Crocodile, Saltwater: 0.78
Deer: 0.71
Dog: 0.62
Dolphin: 0.89
Donkey: 0.57
Elephant, Tamed: 0.95
Elephant, Wild: 1.1
Elk: 0.73
Giraffe: 1
Goat: 0.44
Gorilla: 0.61
Hippopotamus: 1
Horse: 0.86
Leopard: 0.95
Lion: 0.96
Monkey: 0.54
Ostrich: 0.67
Raccoon: 0.45
Raven Swarm: 0.65
Rat Swarm: 0.4
Rhinoceros: 0.89
Shark, Great White: 1.2
Shark, Tiger: 0.72
Snake, Constrictor: 0.42
Snake, Venomous: 0.54
Tiger: 0.98
Wasp Swarm: 0.69
Whale, Orca: 1.6
Whale, Sperm: 1.6
Wolf: 0.68
Wolverine: 0.46
Animated Armor: 0.56
Animated Flytrap: 0.46
Animated Fungus: 0.4
Animated Object, Large: 0.65
Animated Object, Small: 0.48
Animated Object Swarm: 0.56
Animated Tree: 1.1
Animated Weapon: 0.85
Basilisk: 0.7
Centaur: 1.2
Chimera: 1.1
Cockatrice: 0.48
Death Worm: 1.9
Dragon, Celestial: 7.5
Dragon, Infernal: 9.8
Dryad: 0.59
Elemental Assassin: 1.2
Elemental, Djinni: 2
Elemental, Earth: 1
Elemental, Efreeti: 2
Elemental, Water: 0.79
Flying Carpet: 0.66
Gargoyle: 0.7
Ghoul: 0.53
Giant: 1.2
Gnoll: 0.58
Goblin: 0.59
Gorgon: 0.73
Gryphon: 1.1
Half Dragon: 0.76
Hippogryph: 1
Hobgoblin: 0.69
Hydra: 2.2
Khalkotaur: 0.87
Kobold: 0.5
Manananggal: 0.75
Manticore: 1
Minotaur: 0.89
Mummy: 0.75
Naga: 0.81
Nixie: 0.66
Ogre: 0.68
Pegasus: 1.2
Pixie: 0.75
Pixie Swarm: 0.76
Reaper: 1.3
Roc: 2.8
Satyr: 0.81
Shambler: 0.74
Skeleton: 0.5
Slime, Dripping Ooze: 0.36
Slime, Slippery Oil: 0.62
Slime, Sticky Tar: 0.72
Spectre: 0.91
Troll: 0.77
Unicorn: 1.3
Vampire: 1
Vampire Mage: 1.5
Werewolf: 0.75
Zombie: 0.46
Child: 0.45
Youth: 0.49
Adult: 0.64
Bandit: 0.76
Diplomat: 0.57
Hunter: 0.85
Mage: 0.65
Peasant: 0.52
Sage: 0.6
Warrior: 0.76
