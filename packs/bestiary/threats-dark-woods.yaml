# Written by `npm run threats`: how many ready-made heroes each creature is an even match for.
Baboon: 0.5
Badger: 0.36
Bat Swarm: 0.37
Bear, Black: 0.76
Bear, Brown: 1.1
Boar: 0.66
Bovine, Draft Bull: 1
Bovine, Milk Cow: 0.66
Camel: 0.75
Chicken: 0.15
Chimpanzee: 0.69
Crocodile, Freshwater: 0.67
Crocodile, Saltwater: 1.1
Deer: 0.49
Dog: 0.47
Dolphin: 1
Donkey: 0.65
Elephant, Tamed: 1.5
Elephant, Wild: 2
Elk: 0.91
Giraffe: 1.2
Goat: 0.41
Gorilla: 0.9
Hippopotamus: 1.4
Horse: 0.73
Leopard: 0.72
Lion: 1
Monkey: 0.31
Ostrich: 0.61
Raccoon: 0.3
Raven Swarm: 0.54
Rat Swarm: 0.4
Rhinoceros: 1.5
Shark, Great White: 1.6
Shark, Tiger: 1.2
Snake, Constrictor: 0.55
Snake, Venomous: 0.34
Tiger: 1.1
Wasp Swarm: 0.39
Whale, Orca: 2.9
Whale, Sperm: 3
Wolf: 0.59
Wolverine: 0.51
Animated Armor: 0.6
Animated Flytrap: 0.5
Animated Fungus: 0.36
Animated Object, Large: 0.61
Animated Object, Small: 0.28
Animated Object Swarm: 0.5
Animated Tree: 1.4
Animated Weapon: 0.55
Basilisk: 0.94
Centaur: 1.1
Chimera: 2.2
Cockatrice: 0.66
Death Worm: 2.7
Dragon, Celestial: 6.6
Dragon, Infernal: 5.4
Dryad: 0.84
Elemental Assassin: 1
Elemental, Djinni: 2.5
Elemental, Earth: 1.7
Elemental, Efreeti: 2.1
Elemental, Water: 1.6
Flying Carpet: 0.43
Gargoyle: 0.96
Ghoul: 0.61
Giant: 1.7
Gnoll: 0.68
Goblin: 0.54
Gorgon: 0.98
Gryphon: 1.7
Half Dragon: 1.1
Hippogryph: 1.2
Hobgoblin: 0.81
Hydra: 2.6
Khalkotaur: 1.4
Kobold: 0.39
Manananggal: 0.88
Manticore: 1.5
Minotaur: 1.3
Mummy: 1.2
Naga: 1.1
Nixie: 0.63
Ogre: 1
Pegasus: 1.1
Pixie: 0.36
Pixie Swarm: 0.68
Reaper: 2.3
Roc: 3.7
Satyr: 0.82
Shambler: 1
Skeleton: 0.59
Slime, Dripping Ooze: 0.45
Slime, Slippery Oil: 0.65
Slime, Sticky Tar: 0.78
Spectre: 1.2
Troll: 0.98
Unicorn: 2
Vampire: 1.6
Vampire Mage: 2.2
Werewolf: 1
Zombie: 0.56
Child: 0.32
Youth: 0.46
Adult: 0.8
Bandit: 0.9
Diplomat: 0.53
Hunter: 1
Mage: 1.5
Peasant: 0.52
Sage: 0.54
Warrior: 1.1
