# Written by `npm run threats`: how many ready-made heroes each creature is an even match for.
Plague Rat: 0.44
Highway Robber: 0.58
Grey Wolf: 0.72
Hobgoblin Archer: 0.53
Barrow Skeleton: 0.62
Crypt Ghoul: 0.97
Oathbroken Knight: 1.3
Eastland Drake: 1.2
Baboon: 0.55
Badger: 0.41
Bat Swarm: 0.52
Bear, Black: 0.6
Bear, Brown: 0.58
Boar: 0.56
Bovine, Draft Bull: 0.74
Bovine, Milk Cow: 0.58
Camel: 0.68
Chicken: 0.3
Chimpanzee: 0.57
Crocodile, Freshwater: 0.52
Crocodile, Saltwater: 0.75
Deer: 0.53
Dog: 0.51
Dolphin: 0.82
Donkey: 0.57
Elephant, Tamed: 0.93
Elephant, Wild: 1.4
Elk: 0.75
Giraffe: 1.1
Goat: 0.43
Gorilla: 0.7
Hippopotamus: 0.98
Horse: 0.62
Leopard: 0.81
Lion: 0.9
Monkey: 0.57
Ostrich: 0.69
Raccoon: 0.45
Raven Swarm: 0.66
Rat Swarm: 0.4
Rhinoceros: 1.2
Shark, Great White: 1.1
Shark, Tiger: 0.8
Snake, Constrictor: 0.44
Snake, Venomous: 0.5
Tiger: 0.77
Wasp Swarm: 0.49
Whale, Orca: 1.5
Whale, Sperm: 2.1
Wolf: 0.61
Wolverine: 0.46
Animated Armor: 0.59
Animated Flytrap: 0.5
Animated Fungus: 0.42
Animated Object, Large: 0.68
Animated Object, Small: 0.46
Animated Object Swarm: 0.56
Animated Tree: 1.6
Animated Weapon: 0.64
Basilisk: 0.74
Centaur: 0.93
Chimera: 1.3
Cockatrice: 0.5
Death Worm: 2.1
Dragon, Celestial: 6.3
Dragon, Infernal: 4
Dryad: 0.59
Elemental Assassin: 0.91
Elemental, Djinni: 1.2
Elemental, Earth: 1.2
Elemental, Efreeti: 1.7
Elemental, Water: 0.77
Flying Carpet: 0.61
Gargoyle: 0.77
Ghoul: 0.6
Giant: 1.3
Gnoll: 0.58
Goblin: 0.53
Gorgon: 0.74
Gryphon: 1
Half Dragon: 0.66
Hippogryph: 0.9
Hobgoblin: 0.63
Hydra: 3.4
Khalkotaur: 0.9
Kobold: 0.5
Manananggal: 0.62
Manticore: 0.98
Minotaur: 1
Mummy: 0.75
Naga: 0.85
Nixie: 0.61
Ogre: 0.72
Pegasus: 1.3
Pixie: 0.61
Pixie Swarm: 0.82
Reaper: 0.98
Roc: 2.1
Satyr: 0.71
Shambler: 0.69
Skeleton: 0.6
Slime, Dripping Ooze: 0.41
Slime, Slippery Oil: 0.61
Slime, Sticky Tar: 0.79
Spectre: 0.77
Troll: 0.72
Unicorn: 1.2
Vampire: 0.88
Vampire Mage: 1.3
Werewolf: 0.75
Zombie: 0.46
Child: 0.45
Youth: 0.49
Adult: 0.65
Bandit: 0.72
Diplomat: 0.64
Hunter: 0.81
Mage: 0.59
Peasant: 0.51
Sage: 0.59
Warrior: 0.65
