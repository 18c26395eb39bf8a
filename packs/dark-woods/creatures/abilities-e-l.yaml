glossary:
  - name: earthquake
    icon: quake-stomp
    description: Shakes the ground from under every foe around it.

  - name: echolocation
    icon: echo-ripples
    description: Hears the shape of things in the dark.

  - name: eldritch bolt
    icon: bolt-spell-cast
    description: Raw force that bowls the target over and shoves it back.

  - name: engulf
    icon: drowning
    description: Draws the target into its body. Only a successful release, the victim's or an ally's, ends the grab.

  - name: fangs and claws
    icon: fangs
    description: Its weapons are part of it.

  - name: farming
    icon: wheat
    description: +5 on event checks to raise crops or run a farm.

  - name: feathered wings
    icon: feathered-wing
    description: Beats up out of reach. Needs open space to fly in.

  - name: ferocious claws and teeth
    icon: claws
    description: All of its weapons are attached, and all are in use.

  - name: fire breath
    icon: fire-breath
    description: A gout of flame over everyone close in front of it.

  - name: fireball
    icon: fireball
    description: Explodes around a distant point and sets light to whatever will burn. The point is 15 meters away or more, and everyone within 5 meters of it is a target.

  - name: fists the size of your head
    icon: fist
    description: It has never felt the lack of a club.

  - name: flaming swords
    icon: shining-sword
    description: A burning blade for each of two foes.

  - name: flanking
    icon: backup
    description: Darts in at a foe whose attention is elsewhere.

  - name: flight
    icon: wing-cloak
    description: Takes to the air. Needs open space to fly in.

  - name: flying kick
    icon: hoof
    description: Lashes out in passing and wheels away, drawing the foe after it.

  - name: flying kicks and beak pecks
    icon: bird-claw
    description: Feathers and fury, with nothing to drop.

  - name: gelatinous
    icon: water-splash
    description: Flows out of any hold, with no check.

  - name: giant sword
    icon: two-handed-sword
    description: A blade as long as a boat, reaching two spaces on a grid. Lost while disarmed.

  - name: gigantic
    icon: giant
    description: Only another gigantic creature can disarm it or use its equipment, and smaller equipment is no use to it.

  - name: gnawing incisors
    icon: incisors
    description: Hundreds of teeth, none of which can be taken away.

  - name: goat horns
    icon: ram-profile
    description: Lowers the goat's head and runs. It may sprint first without being rushed.

  - name: gore
    icon: bull-horns
    description: "Tosses the target on its horns. On a hit it chooses: hold on, with both prone and the target grabbed, or let go and leave only the target prone."

  - name: goring horns
    icon: bull-horns
    description: Head down, at a run. It may sprint first without being rushed.

  - name: grab and bite
    icon: fangs
    description: Picks someone up and starts on dinner early.

  - name: grappler
    icon: grab
    description: A body that stretches and clings. Adds its rank to Coordination on melee attacks against Strength.

  - name: grappling arms
    icon: grab
    description: "Wrestles the target to the floor. On a hit it chooses: hold on, with both prone and the target grabbed, or let go and leave only the target prone."

  - name: hard to capture
    icon: breaking-chain
    description: Slips any hold, with no check.

  - name: healing horn
    icon: healing
    description: Mends wounds with a touch of the horn. Only for a living, injured target who has not been healed since resting.

  - name: hissing sentries
    icon: snake
    description: Her serpents strike and stay coiled. Until its next turn it may repeat the attack once, straight after a melee attack on it.

  - name: historian
    icon: classical-knowledge
    description: +5 on event checks to recall what happened long ago.

  - name: hold breath
    icon: bubbles
    description: Sinks all its heads. Needs water deep enough to dive in.

  - name: hooked beak
    icon: eagle-head
    description: Seizes and tears.

  - name: hooves
    icon: hoof
    description: Rears and hammers down with both forelegs.

  - name: hover
    icon: floating-ghost
    description: Drifts up out of reach. Needs open space to fly in.

  - name: human and wolf forms
    icon: wolf-howl
    description: Becomes an Adult or a Wolf, or the hybrid again. Each form has its own attributes, abilities and Hit Points. A form brought to 0 changes back at once and is lost for the adventure. The rank is at least half of each form's AP cost as a fighting companion, figured without this ability.

  - name: hurl boulder
    icon: falling-boulder
    description: After a turn of evading to take aim, throws a rock that rarely misses.

  - name: hurl net
    icon: fishing-net
    description: Saves the rest for later. Only a successful release, the victim's or an ally's, ends the grab.

  - name: hypnotic gaze
    icon: psychic-waves
    description: A stare that saps the will of every enemy. It has no rank, so one use.

  - name: icy blast
    icon: ice-spell-cast
    description: A whirl of frost that leaves the ground there slow to cross.

  - name: impaling horn
    icon: unicorn
    description: Levels the horn like a lance. It may sprint first without being rushed.

  - name: interference
    icon: wolf-howl
    description: Snaps at the first target while getting under the feet of two more.

  - name: intimidate
    icon: shouting
    description: A threat to the whole opposing side. The GM may have healthy NPCs evade and injured ones retreat.

  - name: invisibility
    icon: invisible
    description: Unseen and almost unheard until it strikes.

  - name: kick, claw, and bite
    icon: triple-claws
    description: Every head and limb picks a foe around it.

  - name: large mount
    icon: saddle
    description: Carries one rider per rank. Riders move when it does, and must end their turns in its spaces.

  - name: lay on hands
    icon: glowing-hands
    description: Mends wounds with a touch and a prayer. Only for a living, injured target who has not been healed since resting.

  - name: leathery wings
    icon: bat-wing
    description: Flaps out of reach. Needs open space to fly in.

  - name: lightning bolt
    icon: lightning-arc
    description: A crackling arc, hard to aim and stunning when it lands.

  - name: lion fangs
    icon: saber-tooth
    description: The lion's head bites down and holds on.

  - name: locusts
    icon: cricket
    description: A biting plague descends around a distant point. The point is 15 meters away or more, and everyone within 5 meters of it is a target.

  - name: long legs and neck
    icon: hoof
    description: Its own height is its weapon.

  - name: long powerful body
    icon: snake
    description: It is one long muscle, with nothing to drop.

  - name: low kicks and beak pecks
    icon: bird-claw
    description: Armed by nature at both ends.
