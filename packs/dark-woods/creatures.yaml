# The attributes are model-written estimates. An ability that names a weapon takes its icon and description.
label: Bestiary
kind: creature
color: "#33472b"
hidden: true
entries:
  - name: Goblin
    icon: goblin-head
    description: A small, spiteful skulker that fights best when a friend has your attention.
    attributes: { agility: 13, perception: 11, strength: 7, coordination: 1, toughness: 12, power: 1d6+2 }
    abilities:
      - line: backstab 1 (1 use/rank; melee vs Per; while target distracted; +2 Crd; +½ Pwr)
        icon: backstab
        description: A knife for whoever is looking the other way.
      - &blindFighting
        line: blind fighting (effect; no Crd penalty in darkness)
        icon: blindfold
        description: Needs no light to find its mark.
      - line: "scimitars (melee vs Agi; target: distracted 1 turn; you: cover 1 turn)"
        icon: crescent-blade
        description: A showy flurry that sets up the next goblin's knife.
      - &small
        line: small (effect; medium sized objects provide cover)
        icon: resize
        description: Anyone of human size standing in the way gives it cover.

  - name: Hobgoblin
    icon: orc-head
    description: A goblin grown to a soldier's size, and drilled like one.
    attributes: { agility: 11, perception: 10, strength: 13, coordination: 2, toughness: 26, power: 2d6+1 }
    abilities:
      - *blindFighting
      - line: "cleave (2 targets; melee vs Agi; you: exposed 1 turn)"
        icon: axe-swing
        description: One wide swing at two foes.
      - line: "rampage 1 (1 use/rank; melee vs Agi; double Pwr; you: exposed 1 turn, but not rushed)"
        icon: charging-bull
        description: Ends a sprint with a crushing blow.
      - line: "throw weapons (range = Crd; ranged vs Agi; +5 Crd; you: exposed 1 turn)"
        icon: thrown-daggers
        description: Flings spare steel at point-blank range.

  - name: Kobold
    icon: lizardman
    description: A knee-high relative of dragons that never comes alone.
    attributes: { agility: 12, perception: 10, strength: 6, coordination: 1, toughness: 10, power: 1d6+1 }
    abilities:
      - line: javelin 1 (1 use/rank; ranged vs Agi; -2 Crd; +½ Pwr)
      - line: pack tactics 1 (1 use/rank; melee vs Per; while target distracted; +2 Crd; +½ Pwr)
        icon: backup
        description: Darts in while its fellows keep the prey busy.
      - *small

  - name: Skeleton
    icon: skeleton
    description: Old bones with no wish to lie down, and a knack for getting up again.
    isDarkMagic: true
    attributes: { agility: 10, perception: 8, strength: 10, coordination: 0, toughness: 20, power: 2d6 }
    abilities:
      - line: ambush (effect; while evading; any damaging attack; +½ Pwr)
        icon: hidden
        description: Attacks made while evading rise one step in Power.
      - line: "reassemble 3 (1 use; action; while injured or dying; you: recover 1d6 HP/rank)"
        icon: broken-bone
        description: Pulls itself together once, even from 0 Hit Points. Acid, cold and fire damage is deducted.
      - line: "submerge 1 (1 use/rank; free action; environmental; you: defending 1 turn)"
        icon: drowning
        description: Sinks out of reach where there is deep water.
      - line: "throwing axe 1 (1 use/rank; 2 attacks; melee and ranged vs Agi; you: rushed 1 turn)"

  - name: Wolf
    icon: wolf-head
    description: A tireless hunter that harries its prey for the rest of the pack.
    attributes: { agility: 15, perception: 9, strength: 9, coordination: 3, toughness: 15, power: 2d6 }
    abilities:
      - line: bone crushing bite (effect; cannot be disarmed)
        icon: fangs
        description: Its jaws are all the weapon that it needs.
      - line: "interference (melee vs Per; target and 2 other targets: distracted 1 turn)"
        icon: wolf-howl
        description: Snaps at the first target while getting under the feet of two more.
      - line: "survival (expertise: survival)"
        icon: paw-print
        description: +5 on event checks to stay alive in the wild.

  - name: Gorgon
    icon: medusa-head
    description: To meet her eyes is to stiffen, and to look away is to be bitten.
    attributes: { agility: 11, perception: 14, strength: 10, coordination: 3, toughness: 28, power: 2d6+2 }
    abilities:
      - line: "hissing sentries (melee vs Per; reaction to melee attack against you: second attack)"
        icon: snake
        description: Her serpents strike, then stay coiled for the next foe to swing at her.
      - line: "petrifying gaze 3 (1 use/rank; ranged vs Per; -½ Pwr; hit: grabbed permanently)"
        icon: gaze
        description: Limbs harden under her stare. Those it kills are left as statues.
      - line: "snake hair 3 (1 use/rank; melee vs Agi; +2 Crd; -½ Pwr; hit: stunned permanently)"
        icon: snake-bite
        description: A dozen small bites, each of them numbing.

  - name: Ogre
    icon: ogre
    description: Twice a man's height and always hungry.
    squares: 2
    attributes: { agility: 9, perception: 8, strength: 16, coordination: 0, toughness: 44, power: 3d6+1 }
    abilities:
      - line: "cleaver 3 (1 use/rank; melee vs Agi; double Pwr; you: exposed 1 turn, but not rushed)"
        icon: meat-cleaver
        description: Brought down at the end of a lumbering run.
      - line: "grab and bite 1 (1 use/rank; melee vs Str; -2 Crd; +½ Pwr; hit: grabbed 1 turn)"
        icon: fangs
        description: Picks someone up and starts on dinner early.
      - line: "hurl net 1 (1 use/rank; near area; ranged vs Str; -2 Crd; hit: no damage, but grabbed permanently)"
        icon: fishing-net
        description: Saves the rest for later.
      - line: javelin 1 (1 use/rank; ranged vs Agi; -2 Crd; +½ Pwr)

  - name: Troll
    icon: troll
    description: A roadside brute whose wounds close as you watch. Bring fire.
    squares: 2
    attributes: { agility: 10, perception: 8, strength: 15, coordination: 1, toughness: 38, power: 3d6 }
    abilities:
      - line: natural weapons (effect; cannot be disarmed)
        icon: claws
        description: It has nothing to drop.
      - line: "regenerates 5 (1 use; action; while injured or dying; you: recover 1d6 HP/rank)"
        icon: regeneration
        description: Heals once, even from 0 Hit Points. Acid, cold and fire damage is deducted.
