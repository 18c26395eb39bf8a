glossary:
  - name: absorb
    icon: gooey-impact
    description: Digests flesh on contact and heals on a hit, up to its Toughness.

  - name: all-seeing
    icon: all-seeing-eye
    description: +5 on event checks of divination or sharp senses.

  - name: ambush
    icon: hidden
    description: Springs from hiding for double damage after a turn spent evading.

  - name: ambush
    keywords: effect; while evading; any damaging attack; +½ Pwr
    icon: hidden
    description: Attacks made while evading rise one step in Power, as far as triple. One that deals no damage may deal half.

  - name: animal handling
    icon: sheep
    description: +5 on event checks to manage herds and beasts of burden.

  - name: backstab
    icon: backstab
    description: A knife for whoever is looking the other way.

  - name: bane blade
    icon: reaper-scythe
    description: One great stroke of the scythe. It may sprint first without being rushed.

  - name: bashing branches
    icon: tree-branch
    description: Flails its boughs at every foe around it.

  - name: bite
    icon: fangs
    description: Clamps down and shakes.

  - name: bite
    keywords: "melee vs Str; -½ Pwr; hit: grabbed 1 turn; you: cover 1 turn"
    icon: lamprey-mouth
    description: Holds a victim in its maw, where the body shields it from attack.

  - name: bite and claw
    icon: claw-slashes
    description: A frenzy that is hard to stop and leaves no guard.

  - name: blind fighting
    icon: blindfold
    description: Needs no light to find its mark.

  - name: blood feeding
    icon: bleeding-wound
    description: Its tendrils fasten on and drink. Every hit heals it, up to its Toughness, whether or not it is healed, and never marks it healed.

  - name: bone crushing bite
    icon: fangs
    description: Its jaws are all the weapon that it needs.

  - name: breath
    icon: poison-gas
    description: A cloud of hardening smoke. Those it kills are left as statues.

  - name: brute force
    icon: biceps
    description: +5 on event checks of stamina and heavy labor.

  - name: bucking
    icon: hoof
    description: Kicks out. Until its next turn it may repeat the attack once, straight after a melee attack on it.

  - name: burrow
    icon: dig-hole
    description: Goes to ground where there is soft earth or deep snow. It cannot also move at full speed that turn.

  - name: camouflage
    icon: hidden
    description: Passes for part of the scenery until it moves.

  - name: change into a swarm of bats or rats
    icon: moon-bats
    description: Becomes a Bat Swarm or a Rat Swarm, or itself again. Each form has its own attributes, abilities and Hit Points. A form brought to 0 changes back at once and is lost for the adventure. The rank is at least half of each form's AP cost as a fighting companion, figured without this ability.

  - name: charge
    icon: charging-bull
    description: A headlong rush. It may sprint first without being rushed.

  - name: chilling wail
    icon: screaming
    description: A cry from beyond the grave that shakes every enemy's nerve.

  - name: claws and teeth
    icon: claws
    description: Carries nothing that could be knocked from its paws.

  - name: cleave
    icon: axe-swing
    description: One wide swing at two foes.

  - name: cleaver
    icon: meat-cleaver
    description: Brought down at the end of a lumbering run. It may sprint first without being rushed.

  - name: climb
    icon: mountain-climbing
    description: Strikes from above. Where there is something to climb, evading gives its next attack +5 Coordination.

  - name: cling
    icon: gooey-sword
    description: The target's weapon sticks fast in it, until pulled free with the rearm action.

  - name: command minions
    icon: minions
    description: Attacks one target while its servants press two more.

  - name: conjure flame
    icon: fire-zone
    description: Fire erupts around a distant point. The point is 15 meters away or more, and everyone within 5 meters of it is a target.

  - name: constrict
    icon: snake-spiral
    description: Throws its coils around a foe and tightens them.

  - name: constrict
    keywords: "melee vs Str; hit: grabbed 1 turn"
    icon: curling-vines
    description: Wraps a foe in creepers and wrings.

  - name: cooking
    icon: cooking-pot
    description: +5 on event checks to make and serve a meal.

  - name: counterspell
    icon: magic-shield
    description: Either breaks a spell as it is cast, or wards the target of an attack before the roll.

  - name: courageous
    icon: sword-brandish
    description: Never gives ground, whatever it costs. +2 on event checks where that helps.

  - name: crush
    icon: snake-spiral
    description: Tightens each time the victim breathes out.

  - name: crushing surge
    icon: wave-strike
    description: Breaks over every foe around it and sweeps them off their feet.

  - name: cunning tactics
    icon: chess-knight
    description: Attacks one target while its followers wrong-foot two more.

  - name: daze
    icon: knocked-out-stars
    description: A prank of enchantment that leaves the target seeing things for the whole fight.

  - name: desperate bite
    icon: fangs
    description: Cornered, it always has its teeth.

  - name: detect magic
    icon: third-eye
    description: +5 on event checks to notice magic in a spell, an object or a creature, and tell its kind.

  - name: digest
    icon: acid-blob
    description: Coats the target's weapon in acid. The rearm action wipes it clean; left for a minute, the weapon is destroyed.

  - name: diligent
    icon: candle-light
    description: Gives every task its all. +2 on event checks where that helps.

  - name: disguise
    icon: domino-mask
    description: A scrap of illusion is enough to hide something so small.

  - name: dive
    icon: pool-dive
    description: Slips under. Needs water deep enough to dive in.

  - name: don
    icon: breastplate
    description: Closes around a humanoid who wears no armor. Each takes half of the other's damage until it drops to 0 Hit Points. The armor still acts, and the bond ends if it moves off.

  - name: downdraft
    icon: wind-slap
    description: One wingbeat flattens every foe around it.

  - name: dragon breath
    icon: dragon-breath
    description: Spits fire that bursts around a distant point. The point is 15 meters away or more, and everyone within 5 meters of it is a target.

  - name: dragon wings
    icon: bat-wing
    description: Heaves itself aloft. Needs open space to fly in.

  - name: drink blood
    icon: neck-bite
    description: Goes for the throat. Every hit heals it, up to its Toughness, whether or not it is healed, and never marks it healed.

  - name: dynamic force
    icon: muscle-up
    description: Fights with bare strength, so has nothing to drop.
