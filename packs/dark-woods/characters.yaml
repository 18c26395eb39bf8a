label: Ready-made Characters
kind: character
color: "#33472b"
entries:
  - name: Wren the Bard
    icon: harp
    color: "#7a3558"
    description: >-
      She has been thrown out of better inns than this one. Open with fighting words, follow with the
      rapier, and keep a few Action Points for soothing music.
    template: Bard
    raise: { perception: 1 }
    extra: [gambeson, fighting words 2, persuasion, proud]
  - name: Alder the Druid
    icon: cowled
    color: "#3d5a24"
    description: >-
      He left his grove to learn what is sickening it. Split the enemy with thorns, tie down the worst of
      them with a vine, and save the shillelagh for the rest.
    template: Druid
    raise: { coordination: 1 }
    extra: [gambeson, thorns 2, shillelagh 2, temperate]
  - name: Ysolwen the Elf
    icon: bowman
    color: "#1f5a50"
    description: >-
      She has walked the forest border for three hundred years. Shoot while the five arrows last, then draw
      the shortsword.
    template: Elf
    raise: { perception: 1 }
    extra: [greaves, diligent]
  - name: Tobbin the Gnome
    icon: dwarf-face
    color: "#6b5220"
    description: >-
      A tinker who came up to the surface for spare parts. Evade behind someone larger, and loose the
      crossbow on the turn after.
    template: Gnome
    raise: { agility: 1 }
    extra: [gambeson, shortsword, subterranean, kind]
  - name: Senna the Monk
    icon: high-kick
    color: "#7a4218"
    description: >-
      She owns a staff, a roll of bandages and nothing else. Disarm, trip or stun a foe so that your friends
      can finish it.
    template: Monk
    raise: { agility: 1 }
    extra: [paralyzing strike, sweep the leg, vows of discipline, humble]
  - name: Gorrash the Orc
    icon: orc-head
    color: "#5e2a22"
    description: >-
      He hires out for meals, and is seldom a bargain. Throw what you carry, wade in with the greataxe, and
      rage once blood is drawn.
    template: Orc
    raise: { coordination: 1 }
    extra: [helmet, greataxe, track by scent, gluttonous]
  - name: Maerith the Paladin
    icon: black-knight-helm
    color: "#2a4a7a"
    description: >-
      She has sworn to see the restless dead back to their graves. Hold the front with sword and shield, and
      smite when a blow nearly fells its target.
    template: Paladin
    raise: { strength: 1 }
    extra: [hauberk, smite, sense evil, courageous]
  - name: Corvin the Rogue
    icon: cloak-dagger
    color: "#33333d"
    description: >-
      He finds the woods safer than the last three towns. Distract with the scimitar and then flank, or
      evade and then backstab.
    template: Rogue
    raise: { agility: 1 }
    extra: [greaves, throwing knife 2, backstab, thievery, chaotic]
  - name: Oswick the Wizard
    icon: wizard-face
    color: "#3d2f75"
    description: >-
      Passed over by his college, he means to come home famous. Stay well back, throw fireballs before the
      lines meet, and rely on eldritch bolt afterwards.
    template: Wizard
    raise: { coordination: 2, toughness: 2, power: 1 }
    extra: [fireball 2, envious]
