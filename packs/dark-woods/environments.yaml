label: Environments
kind: environment
color: "#24503f"
entries:
  - name: darkness
    icon: night-sky
    description: >-
      Night, gloom, fog, smoke or deep shadow. Everyone has -2 Coordination, unless they can fight without
      light.
  - name: concealment
    icon: high-grass
    description: >-
      Brush or clutter offers hiding places everywhere. Everyone has -2 Perception, as a defense and for
      initiative.
  - name: hungry predators
    icon: wolf-howl
    description: >-
      The beasts finish off dying characters with coups de grace and then fight over the bodies, until a
      character attacks one of them. While any character is dead or dying they ignore those who evade. One
      that is alone and injured tries to flee.
  - name: jungle
    icon: jungle
    description: >-
      Trees and vines allow climbing. The foliage gives everyone -2 Perception, which does not add to that
      of concealment or a swamp.
  - name: loose soil
    icon: dig-hole
    description: Sand, plowed earth, deep snow or ground full of tunnels. It allows burrowing.
  - name: no concealment
    icon: desert
    description: Bare, open ground. Everyone has +2 Perception, as a defense and for initiative.
  - name: no escape
    icon: cage
    description: >-
      Nobody can take the escape action. When only one side is cornered, the GM may apply this to that side
      alone.
  - name: scalable
    icon: ladder
    description: Rough walls, trees, ropes, ladders or piled furniture allow climbing. A sheer face does not.
  - name: spacious
    icon: fluffy-cloud
    description: Open sky or a lofty hall or cavern allows flying. Thick jungle does not.
  - name: swamp
    icon: swamp
    description: >-
      It allows climbing, swimming and diving. The foliage gives everyone -2 Perception, which does not add
      to that of concealment or a jungle.
  - name: water
    icon: waves
    description: It is deep enough to hide a large creature, and allows swimming and diving.
