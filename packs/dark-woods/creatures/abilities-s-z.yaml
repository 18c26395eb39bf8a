glossary:
  - name: scimitars
    icon: crescent-blade
    description: A showy flurry that sets up the next goblin's knife.

  - name: scrying
    icon: crystal-ball
    description: +5 on event checks to foretell, or to learn what no ordinary sense could.

  - name: seating
    icon: saddle
    description: Riders move when it does, and must end their turns in its spaces. An attack on several targets that includes it may add its riders for free.

  - name: secrets of the universe
    icon: galaxy
    description: +5 on event checks of arcane lore.

  - name: sense emotions
    icon: shining-heart
    description: +5 on event checks to see into someone's heart.

  - name: sense evil
    icon: evil-eyes
    description: +5 on event checks concerning dark magic or its creatures.

  - name: sharp claws and teeth
    icon: claws
    description: A cat is never unarmed.

  - name: sharp eyesight
    icon: hunter-eyes
    description: +5 on event checks to make out something tiny, swift or far away.

  - name: shifting hybrid form
    icon: werewolf
    description: Flesh reshapes itself over the wounds. Works once, even at 0 Hit Points, less all the acid, cold and fire damage taken. Until then only a coup de grace kills it.

  - name: shooting star
    icon: burning-meteor
    description: Streaks skyward as a ball of flame. Needs open space to fly in.

  - name: slime
    icon: slime
    description: Always prone, yet moves at full speed and takes only -1 to its defenses against melee attacks.

  - name: slither
    icon: sand-snake
    description: While prone, by choice or not, takes -1 to its defenses against melee attacks rather than -2.

  - name: small
    icon: resize
    description: Has cover when anyone or anything larger stands between it and the attacker.

  - name: snake hair
    icon: snake-bite
    description: A dozen small bites, each of them numbing.

  - name: snapping jaws and lashing tail
    icon: croc-jaws
    description: Dangerous at both ends, with nothing to drop.

  - name: soar
    icon: condor-emblem
    description: Rides the high air. Needs open space to fly in.

  - name: spiritual leader
    icon: prayer
    description: +5 on event checks to rebuke or hearten others.

  - name: split
    icon: split-body
    description: Divides into two creatures that move and attack separately on its turn. An attack on several targets can hit both.

  - name: spores
    icon: pollen-dust
    description: Puffs out a choking, poisonous dust.

  - name: startled takeoff
    icon: feather
    description: A brief, panicked flutter. Needs open space to fly in.

  - name: stealth
    icon: hooded-figure
    description: "Is rarely noticed first: +5 on initiative checks."

  - name: stealth
    keywords: effect; +5 bonus to initiative checks
    icon: water-drop
    description: Only a faint rainbow sheen tells it from a puddle.

  - name: sting
    icon: scorpion-tail
    description: Flicks a barb whose venom lasts the whole fight.

  - name: stone wings
    icon: evil-wings
    description: They should not work, but do. Needs open space to fly in.

  - name: submerge
    icon: drowning
    description: Sinks out of reach. Needs water deep enough to dive in.

  - name: survival
    icon: paw-print
    description: +5 on event checks to stay alive in the wild or in an emergency.

  - name: swallow
    icon: swallower
    description: Gulps the target down whole. Only a successful release, the victim's or an ally's, ends the grab.

  - name: swarm
    icon: ants
    description: Scatters out of any hold, with no check.

  - name: tail
    icon: spiked-tail
    description: One sweep fells every foe around it.

  - name: tail slap
    icon: whale-tail
    description: Its flukes come down on every foe around it. Uses are unlimited, despite the rank.

  - name: talon pounce
    icon: bird-claw
    description: "Lands on the target, talons first. On a hit it chooses: hold on, with both prone and the target grabbed, or let go and leave only the target prone."

  - name: talons
    icon: grasping-claws
    description: Closes one foot around the target. Only a successful release, the victim's or an ally's, ends the grab.

  - name: tangling vines
    icon: vine-whip
    description: Creepers lash the target in place. Only a successful release, the victim's or an ally's, ends the grab.

  - name: throw boulder
    icon: falling-boulder
    description: Spends a turn evading to uproot a rock, then lobs it a long way.

  - name: throw flames
    icon: fire-spell-cast
    description: A volley of fire, thrown with no thought for defense.

  - name: throw weapons
    icon: thrown-daggers
    description: Flings spare steel, no more meters than it has Coordination.

  - name: tiny
    icon: resize
    description: Even a small object or creature gives it cover.

  - name: tiny
    keywords: effect; cover behind small objects; use tiny equipment
    icon: resize
    description: Even a small object or creature gives it cover. Only another tiny creature can disarm it or use its equipment, and larger equipment is no use to it.

  - name: touch
    icon: skeletal-hand
    description: An icy hand draws out warmth. Every hit heals it, up to its Toughness, whether or not it is healed, and never marks it healed.

  - name: tracking
    icon: footsteps
    description: +5 on event checks to follow a particular quarry.

  - name: trample
    icon: trample
    description: Stamps over every foe around it.

  - name: trap
    icon: venus-flytrap
    description: Spined leaves snap shut on the target. Only a successful release, the victim's or an ally's, ends the grab.

  - name: trap
    keywords: "target each enemy you can reach; melee vs Str; hit: no damage but grabbed 1 turn"
    icon: dripping-goo
    description: Drapes sticky strands over every foe around it.

  - name: trip
    icon: foot-trip
    description: Spreads itself underfoot.

  - name: turn the unholy
    icon: holy-symbol
    description: A raised holy symbol cows the undead, werewolves and their like. Others in the area are unaffected.

  - name: tusks and stomping
    icon: ivory-tusks
    description: Its bulk and its ivory are weapons enough.

  - name: two heads replace one
    icon: double-dragon
    description: Wounds only multiply its jaws. A basic strike, distract or grab at +5 Coordination.

  - name: undulate
    icon: sea-serpent
    description: Swims down in a ripple of coils. Needs water deep enough to dive in.

  - name: venom
    icon: snake-bite
    description: A quick bite whose poison lasts the whole fight.

  - name: venomous bite
    icon: snake-bite
    description: Its fangs leave the victim half paralyzed for the whole fight.

  - name: venomous spurs
    icon: bird-claw
    description: A jab of the heel leaves the victim half paralyzed for the whole fight.

  - name: venomous stingers
    icon: wasp-sting
    description: Every one of them comes armed.

  - name: vicious
    icon: claw-slashes
    description: A toe-to-toe brawler. Adds its rank to Coordination on melee attacks against Agility.

  - name: wall crawling
    icon: gecko
    description: Drops from a wall or ceiling. Where there is something to climb, evading gives its next attack +5 Coordination.

  - name: water breathing
    icon: bubbles
    description: Vanishes below the surface. Needs water deep enough to dive in.

  - name: whipping kicks and headbutts
    icon: hoof
    description: Swings a leg or its neck at a foe up to two meters off, or across one empty space.

  - name: whirlwind
    icon: tornado
    description: Spins into a gale that topples every foe around it.

  - name: wicked fangs
    icon: fangs
    description: Its fangs cannot be taken from it.

  - name: wings
    icon: fairy-wings
    description: Flits out of reach. Needs open space to fly in.
