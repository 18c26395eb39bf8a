glossary:
  - name: many eyes
    icon: six-eyes
    description: One head strikes while the others watch. Until its next turn it may repeat the attack once, straight after a melee attack on it.

  - name: many mouths
    icon: hydra
    description: There is a head for every foe around it.

  - name: maze ambush
    icon: maze
    description: Bursts from a side passage after a turn spent evading.

  - name: mimicry
    icon: duality-mask
    description: Takes on the look and voice of any humanoid or animal of medium size.

  - name: miracle worker
    icon: magic-lamp
    description: +5 on event checks to build or mend something intricate.

  - name: mount
    icon: saddle
    description: Carries one rider per rank. Riders move when it does, and must end their turns in its spaces.

  - name: musician
    icon: lyre
    description: +5 on event checks of music, song, dance or verse.

  - name: mycelium
    icon: plant-roots
    description: Threads in the soil warn it of every footstep.

  - name: natural weapons
    icon: claws
    description: It has nothing to drop.

  - name: navigation
    icon: compass
    description: +5 on event checks to read a map or know the lie of the land.

  - name: nocturnal
    icon: night-vision
    description: Nose and whiskers serve where there is no light.

  - name: pack tactics
    icon: backup
    description: Darts in while its fellows keep the prey busy.

  - name: parasitic growth
    icon: heart-drop
    description: Stolen blood knits its flesh. Works once, even at 0 Hit Points, less all the acid, cold and fire damage taken. Until then only a coup de grace kills it.

  - name: passengers
    icon: rolled-cloth
    description: Bears one person's weight per rank. An area attack can catch it and everyone aboard.

  - name: patient stalker
    icon: hourglass
    description: It has waited centuries, and can spend one more turn evading before it strikes.

  - name: pecking beaks
    icon: raven
    description: Dozens of beaks, and nothing to drop.

  - name: petrifying gaze
    icon: gaze
    description: Limbs harden under its stare until released. Those it kills are left as statues.

  - name: plow
    icon: trample
    description: Barges through every foe around it.

  - name: poison claws
    icon: claw-slashes
    description: A filthy scratch that numbs the victim for the whole fight.

  - name: politics
    icon: shaking-hands
    description: +5 on event checks to bridge rival customs or creeds.

  - name: possess
    icon: haunting
    description: Slips into the target and fights it for its own limbs. Only a successful release, the victim's or an ally's, ends the grab.

  - name: potent bite
    icon: shark-bite
    description: Its jaws are weapon enough.

  - name: pounce
    icon: pounce
    description: Hurls its whole weight onto a foe. It may sprint first without being rushed.

  - name: pounce
    keywords: "melee vs Str; hit: grabbed or prone 1 turn; you: prone 1 turn if target grabbed"
    icon: pounce
    description: "Bears the target down under its paws. On a hit it chooses: hold on, with both prone and the target grabbed, or let go and leave only the target prone."

  - name: powerful kicks
    icon: horseshoe
    description: Nobody can take away its hooves.

  - name: primal ferocity
    icon: enrage
    description: Bites and scratches, with nothing to drop.

  - name: proud
    icon: crown
    description: Will not be moved by mere evidence. +2 on event checks where that helps.

  - name: ram
    icon: dolphin
    description: Drives in snout first. It may sprint first without being rushed.

  - name: ram
    keywords: effect; cannot be disarmed
    icon: sperm-whale
    description: Its head is a battering ram that cannot be taken from it.

  - name: rampage
    icon: charging-bull
    description: A crushing blow on the run. It may sprint first without being rushed.

  - name: raptorial beak
    icon: eagle-head
    description: Hooks into the prey and holds it.

  - name: read emotions
    icon: drama-masks
    description: +5 on event checks to tell what someone feels or means.

  - name: reanimate
    icon: raise-zombie
    description: Lurches up again. Works once, even at 0 Hit Points, less all the acid, cold and fire damage taken. Until then only a coup de grace kills it.

  - name: reap
    icon: scythe
    description: Harvests a little of the target's life. Every hit heals it, up to its Toughness, whether or not it is healed, and never marks it healed.

  - name: reassemble
    icon: broken-bone
    description: Pulls itself together. Works once, even at 0 Hit Points, less all the acid, cold and fire damage taken. Until then only a coup de grace kills it.

  - name: reform
    icon: stone-pile
    description: The rubble gathers itself once, even from 0 Hit Points, whatever broke it. Until then only a coup de grace kills it.

  - name: regenerate
    icon: regeneration
    description: Grows or flows back into shape. Works once, even at 0 Hit Points, less all the acid, cold and fire damage taken. Until then only a coup de grace kills it.

  - name: regenerates
    icon: regeneration
    description: Its wounds close as you watch. Works once, even at 0 Hit Points, less all the acid, cold and fire damage taken. Until then only a coup de grace kills it.

  - name: regrow heads
    icon: hydra
    description: The stumps sprout again. Works once, even at 0 Hit Points, less all the acid, cold and fire damage taken. Until then only a coup de grace kills it.

  - name: regrow parts
    icon: regeneration
    description: What was cut off comes back. Works once, even at 0 Hit Points, less all the acid, cold and fire damage taken. Until then only a coup de grace kills it.

  - name: relentless
    icon: enrage
    description: Blood on either side spurs it on. A basic strike, distract or grab at +5 Coordination.

  - name: rematerialize
    icon: teleport
    description: Spends a turn evading as thin air, then takes shape mid-blow.

  - name: repair
    icon: hammer-nails
    description: +5 on event checks to mend everyday tools, goods and buildings.

  - name: ride the wind
    icon: windy-stripes
    description: A gale of its own making lifts it. Needs open space to fly in.

  - name: rip apart
    icon: shark-bite
    description: Takes hold with its jaws and thrashes.

  - name: rip arm out of socket
    icon: grab
    description: Takes hold of a limb and pulls.

  - name: rooftop perch
    icon: gargoyle
    description: Drops from a ledge. Where there is something to climb, evading gives its next attack +5 Coordination.

  - name: rows of razor sharp teeth
    icon: shark-jaws
    description: For every tooth lost, another is waiting.
