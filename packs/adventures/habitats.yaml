# The rows of every game's encounter tables. How many creatures there are follows from their threat in that game,
# unless a row gives a `number` of its own.
arctic:
  icon: snowflake-2
  rows:
    - { creature: Elk, number: 1d4, doing: "Scraping the snow for moss, and in no mood to share it." }
    - { creature: Hunter, doing: "Following a blood trail that crosses the party's own." }
    - { creature: Wolf, doing: "Keeping pace along a ridge, waiting for someone to lag." }
    - { creature: Wolverine, doing: "Tearing open a traveller's buried cache." }
    - { creature: Leopard, doing: "Lying on a ledge above the trail, the colour of the rock." }
    - { creature: "Bear, Brown", doing: "Woken early, thin and short-tempered." }
    - { creature: Troll, doing: "Fishing through a hole in the ice, with a boot for bait." }
    - { creature: Giant, doing: "Driving a herd of stolen cattle over the snow." }
desert:
  icon: desert
  rows:
    - { creature: Camel, number: 1d4, doing: "Saddled and loaded, with no rider in sight." }
    - { creature: "Snake, Venomous", doing: "Coiled in the only shade for miles." }
    - { creature: Gnoll, doing: "Camped at a well, and charging by the mouthful." }
    - { creature: Skeleton, doing: "Still marching, in the armour of an army that was lost." }
    - { creature: Lion, doing: "Asleep beside a kill, across the path." }
    - { creature: Mummy, doing: "Digging a doorway out of a dune with bare hands." }
    - { creature: Manticore, doing: "Circling overhead, and calling down insults." }
    - { creature: Death Worm, doing: "A ripple in the sand that turns toward footsteps." }
forest:
  icon: forest
  rows:
    - { creature: Deer, number: 1d6, doing: "Bolting across the path, away from something worse." }
    - { creature: Pixie, number: 1d4, doing: "Turning a signpost round, and giggling." }
    - { creature: Boar, doing: "Rooting under an oak, with young nearby." }
    - { creature: Wolf, doing: "Gathered under a tree in which someone is sitting." }
    - { creature: Goblin, doing: "Arguing over how to set a net trap." }
    - { creature: Bandit, doing: "Waiting behind a felled tree, with a speech prepared." }
    - { creature: Ogre, doing: "Carrying a sack that kicks." }
    - { creature: Animated Tree, doing: "Standing where the path was yesterday." }
jungle:
  icon: palm-tree
  rows:
    - { creature: Monkey, number: 2d4, doing: "Making off with whatever is shiny and loose." }
    - { creature: Wasp Swarm, doing: "Pouring out of a nest at head height." }
    - { creature: Animated Flytrap, doing: "Growing round a dropped purse." }
    - { creature: "Snake, Constrictor", doing: "Hanging among the vines that the party must climb." }
    - { creature: Gorilla, doing: "Drumming a warning from a ruined stair." }
    - { creature: Tiger, doing: "Stalking whoever walks last." }
    - { creature: Naga, doing: "Guarding a ford, and asking each traveller's business." }
    - { creature: "Elephant, Wild", doing: "Maddened by a broken spear in the flank." }
mountains:
  icon: mountains
  rows:
    - { creature: Goat, number: 2d4, doing: "Belled and strayed. Someone would pay to have them back." }
    - { creature: Kobold, doing: "Levering a boulder toward the edge above the road." }
    - { creature: Wolf, doing: "Worrying a mule that still has its packs on." }
    - { creature: Hobgoblin, doing: "Holding a rope bridge, with a list of tolls." }
    - { creature: Gargoyle, doing: "Perched on a wayside shrine, very still." }
    - { creature: Gryphon, doing: "Hunting for a nest of chicks, and fond of horse." }
    - { creature: Giant, doing: "Throwing rocks at an echo." }
    - { creature: Roc, doing: "A shadow that covers the whole party at once." }
plains:
  icon: high-grass
  rows:
    - { creature: Peasant, number: 2d4, doing: "Pushing handcarts away from a column of smoke." }
    - { creature: Horse, number: 2d4, doing: "Running wild, one with a fine bridle." }
    - { creature: Raven Swarm, doing: "Rising from an old battlefield, unwilling to share it." }
    - { creature: Bandit, doing: "Dressed as the king's toll collectors, badly." }
    - { creature: Gnoll, doing: "Loping after a caravan, a day behind it." }
    - { creature: Cockatrice, doing: "Scratching about among very lifelike stone rabbits." }
    - { creature: Centaur, doing: "Riding the bounds, and demanding a guest-gift." }
    - { creature: Rhinoceros, doing: "Peering at the party, and about to decide." }
ruins:
  icon: ancient-ruins
  rows:
    - { creature: Rat Swarm, doing: "Fleeing up a stairway from the floor below." }
    - { creature: Skeleton, doing: "Changing the guard at a gate that has no wall." }
    - { creature: Zombie, doing: "Laying a long table for dinner." }
    - { creature: Animated Armor, doing: "Standing in an alcove, free of dust." }
    - { creature: Ghoul, doing: "Sorting bones, and glad of fresher ones." }
    - { creature: Mage, number: 1, doing: "Copying an inscription, and sure that the party are rivals." }
    - { creature: Spectre, doing: "Asking everyone who passes for news of a long-dead child." }
    - { creature: Minotaur, doing: "Following a thread that the last visitor left." }
settlement:
  icon: village
  rows:
    - { creature: Child, number: 1d4, doing: "Selling directions, some of them right." }
    - { creature: Sage, number: 1, doing: "Looking for someone to carry a box, and not to open it." }
    - { creature: Diplomat, number: 1, doing: "Lost, robbed, and due at court within the hour." }
    - { creature: Dog, doing: "Running loose, and defending a butcher's bin." }
    - { creature: Bandit, doing: "Closing both ends of an alley." }
    - { creature: Warrior, doing: "Searching for someone who looks a lot like one of the party." }
    - { creature: Werewolf, number: 1, doing: "Begging to be locked up before moonrise." }
    - { creature: Vampire, number: 1, doing: "Waiting politely to be asked in." }
swamp:
  icon: swamp
  rows:
    - { creature: Nixie, doing: "Calling for help in a child's voice, from deep water." }
    - { creature: Animated Fungus, doing: "Crowding over the only dry ground." }
    - { creature: Zombie, doing: "Rising from the peat, tanned like leather." }
    - { creature: Goblin, doing: "Poling a raft that is piled with stolen geese." }
    - { creature: "Crocodile, Freshwater", doing: "Lying among the logs of a causeway." }
    - { creature: Shambler, doing: "A hummock that is nearer each time anyone looks." }
    - { creature: Troll, doing: "Mending a bridge, so as to have one to lurk under." }
    - { creature: Hydra, doing: "Asleep, but for one head." }
underground:
  icon: cave-entrance
  rows:
    - { creature: Bat Swarm, doing: "Roosting overhead until a light comes near." }
    - { creature: Kobold, doing: "Digging a new tunnel, and keen to keep it secret." }
    - { creature: "Slime, Dripping Ooze", doing: "Dripping from the roof onto clean bones." }
    - { creature: Goblin, doing: "Lost, and too proud to say so." }
    - { creature: Ghoul, doing: "Tunnelling up toward a churchyard." }
    - { creature: Hobgoblin, doing: "Marching prisoners to a mine." }
    - { creature: Basilisk, doing: "Dozing beyond a row of statues that all face one way." }
    - { creature: "Elemental, Earth", doing: "Closing a passage that miners have opened." }
water:
  icon: big-wave
  rows:
    - { creature: Dolphin, number: 1d6, doing: "Nudging a half-drowned sailor toward the boat." }
    - { creature: Nixie, doing: "Offering to pilot the party through the shoals." }
    - { creature: "Crocodile, Saltwater", doing: "Drifting toward the landing place." }
    - { creature: "Shark, Tiger", doing: "Circling a raft that has one passenger left." }
    - { creature: Naga, doing: "Claiming a wreck, and all who come near it." }
    - { creature: Hippopotamus, doing: "Surfacing under the bow." }
    - { creature: "Elemental, Water", doing: "A wave that runs against the wind." }
    - { creature: "Whale, Sperm", number: 1, doing: "Trailing old harpoons, and remembering boats." }
